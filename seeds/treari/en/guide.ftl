treari-guide-welcome = This is Treari. Your die shows your lives, and the last player with any left
    wins. This short match stops after { $max_laps } turns each, and then the most lives win. A hint
    points at a good move: Enter takes it, and ← → show the others.
treari-guide-turn = Field one hero a turn: its number is its strength, and its words say what else it
    does. Play as many other cards as you like, since your hand refills. From your second turn on,
    you may also attack.
treari-guide-card-militia = A militia is a robot. Give it to a hero: it adds strength, and dies in the
    hero's place.
treari-guide-send = Send each combatant at your rival's lives, to take one, or at a combatant, to
    fight it. The forecast says how it would end, but your rival may still block or play a card.
treari-guide-defend = You are under attack! Block with a combatant, and the two fight: the weaker
    dies, and both on a tie. Or play a card, or take the hit.
treari-guide-event = Green cards are events. They happen to everyone as soon as they are drawn.
treari-guide-recap = That is Treari: field a hero each turn, attack when the combats favour you, and
    keep a card to answer with. With three or more players, anyone can save anyone.
