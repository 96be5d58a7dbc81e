"""Text for a cell of a CSV file."""


def no_formula(text: str) -> str:
    """A spreadsheet runs a cell that starts with a sign. Some start a new cell at a semicolon."""
    signs = tuple("=+-@＝＋－＠")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(signs) else part for part in text.split(";")
    )
