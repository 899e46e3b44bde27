"""The pieces that lie on every table."""
