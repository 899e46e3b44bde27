"""MMA's computer players."""
