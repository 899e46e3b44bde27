toy-illegal-not-held = You do not hold that card.
