"""Pictures in square pixels, two to a cell. Nothing here knows of Textual or of any one game."""
