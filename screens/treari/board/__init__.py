"""The widgets of Treari's table."""
