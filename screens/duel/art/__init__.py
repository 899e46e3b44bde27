"""The game's pictures. They import no Textual."""
