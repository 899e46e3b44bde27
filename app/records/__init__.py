"""Who has won what, kept in SQLite beside the saves."""
