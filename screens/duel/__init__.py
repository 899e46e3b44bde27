"""The table of Five Parts."""
