"""The optional leaderboard's server. See docs/reference/leaderboard.md."""
