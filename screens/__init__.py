"""Everything that is drawn, in Textual."""
