treari-sheet-kind = What sort of card it is.
treari-sheet-strength = A combatant's strength, or how much the card adds to one.
treari-sheet-lives = The lives that it gives or takes.
treari-sheet-ability = A short way to write a usual ability.
treari-sheet-whom = The players or combatants that it reaches. Left empty, they are the usual ones.
treari-sheet-amount = How many cards, lives or points of strength. Left empty, it is 1.
