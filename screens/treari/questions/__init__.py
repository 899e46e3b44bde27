"""What Treari asks its players, by part of the turn. Nothing here imports Textual."""
