"""What every game is built from. Importing this package loads nothing, so the menu stays quick."""
