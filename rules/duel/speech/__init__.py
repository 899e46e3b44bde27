"""The spoken moves: typed words, in either language, read as actions (D23, D24)."""
