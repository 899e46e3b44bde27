mma-puzzle-read = Lee a { $rival }: se sabe que tiene { $shown }. Abre con la carta con más opciones de ganar el asalto en el acto.
mma-puzzle-read-clue = Esos ataques, por tipos: { $kinds }.
mma-puzzle-kind = { $kind } ×{ $count }
mma-puzzle-read-no-defence = Un ataque solo suma a la tirada. Una defensa que sale bien gana el asalto sin más.
mma-puzzle-read-why = De los { $shown } ataques que se sabe que tiene { $rival }, { $card } { $count ->
        [0] no frena ninguno
       *[other] frena { $count }: { $stopped }
    }.
mma-puzzle-cheat = Un rival va dopado. Cuenta sus cartas en el diario y pídele un control.
mma-puzzle-cheat-clue = Cada robo suma una carta, cada descarte resta una, y tras un combate se repone la mano.
