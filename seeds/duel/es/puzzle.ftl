duel-puzzle-bout = Gana este asalto: hay una jugada claramente mejor que las demás.
duel-puzzle-bout-clue = Un contraataque solo llega a una parte vecina de la atacada, y la que se queda sin vecinas no se puede defender.
duel-puzzle-bout-odds = Jugando ambos lo mejor posible, gana el asalto el { $percent } % de las veces{ $best ->
        [yes] .
       *[no] , y hay otra jugada que da más.
    }
duel-puzzle-odd = Eres Resolo. Haz que salga impar, escribiendo tú los trozos.
duel-puzzle-odd-clue = Puedes reagrupar y reordenar las cifras. Fíjate en la última de cada trozo.
duel-puzzle-odd-even = Eso es par.
duel-puzzle-odd-why = { $operation ->
        [multiply] Un producto solo es impar si todos los trozos acaban en cifra impar.
        [divide] El cociente se redondea hacia arriba, así que un trozo pequeño entre otro mayor siempre da 1.
       *[other] Una suma o una resta es impar cuando un número impar de trozos acaba en cifra impar.
    }
