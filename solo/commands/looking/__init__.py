"""Looking back: the log, search, stars and recaps."""
