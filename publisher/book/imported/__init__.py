"""The owner's Markdown, PDFs and pictures, made ready for a book."""
