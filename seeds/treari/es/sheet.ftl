treari-sheet-kind = Qué clase de carta es.
treari-sheet-strength = La fuerza de un combatiente, o la que le añade la carta.
treari-sheet-lives = Las vidas que da o que quita.
treari-sheet-ability = Una forma corta de escribir una habilidad corriente.
treari-sheet-whom = Las personas o los combatientes a los que afecta. Si se deja vacío, a los habituales.
treari-sheet-amount = Cuántas cartas, vidas o puntos de fuerza. Si se deja vacío, 1.
