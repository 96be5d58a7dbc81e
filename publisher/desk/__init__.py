"""An editor's pack: each issue's artwork for a newspaper, as PDF, SVG and PNG."""
