"""What a reader reads: our words in each language, the owner's Markdown and branding."""
