"""Top Card, a tiny fourth game. It shows all that a game must bring."""
