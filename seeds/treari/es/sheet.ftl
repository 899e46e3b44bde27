treari-sheet-kind = Qué clase de carta es.
treari-sheet-strength = La fuerza de un combatiente, o la que le añade la carta.
treari-sheet-lives = Las vidas que da o que quita.
treari-sheet-ability = Una forma corta de escribir una habilidad corriente.
treari-sheet-when = Cuándo ocurre la habilidad. Si se deja vacío, en el momento habitual. Las demás habilidades van en las columnas que acaban en 2 y 3.
treari-sheet-what = Qué hace la habilidad. Es lo único que hay que rellenar.
treari-sheet-whom = Las personas o los combatientes a los que afecta. Si se deja vacío, a los habituales.
treari-sheet-amount = Cuántas cartas, vidas o puntos de fuerza. Si se deja vacío, 1.
