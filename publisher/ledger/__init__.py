"""What is kept: the ledger, the schedule that fills it, the archive and the build's notes."""
