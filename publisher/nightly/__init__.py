"""The nightly run, and the check of what it made."""
