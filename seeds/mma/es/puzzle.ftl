mma-puzzle-read = Lee a tu rival: abre la tríada con la carta que más opciones tenga de ganar el asalto en el acto.
mma-puzzle-read-clue = ¿Qué tipo de ataque ha enseñado más tu rival?
mma-puzzle-read-no-defence = Un ataque solo suma a la tirada. Una defensa que sale bien gana el asalto sin más.
mma-puzzle-read-why = De los { $shown } ataques que ha enseñado { $rival }, { $card } { $count ->
        [0] no para ninguno
       *[other] para { $count }: { $stopped }
    }.
mma-puzzle-cheat = Un rival va dopado. Cuenta sus cartas en el diario y pídele un control.
mma-puzzle-cheat-clue = Cada robo suma una carta, cada descarte resta una, y tras un combate se repone la mano.
