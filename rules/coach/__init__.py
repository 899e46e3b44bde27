"""The coach: chances of winning, a decision's options compared, reviews and puzzles."""
