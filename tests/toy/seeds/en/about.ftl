toy-about-name = Top Card
toy-about-blurb = Lay a card face down. The highest scores.
toy-about-facts = 2 to 4 players · 2 minutes
toy-about-standing = Points
toy-about-ending-points = Enough laps won.
toy-about-ending-lap-limit = Most points at the last lap.
toy-about-preset-standard = The usual game.
