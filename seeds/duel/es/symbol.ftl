duel-symbol-extra = El turno extra
duel-symbol-extra-text = La cuenta se lo da a un bando, que ataca sin respuesta o defiende una
    parte. Después llegan los ataques, en el orden en que se dijeron.
duel-symbol-sides = Par e impar
duel-symbol-sides-text = El par es de quien ataca, y el impar, de su rival. La cuenta dice para
    quién es el turno extra.
duel-symbol-winded = Sin aliento
duel-symbol-winded-text = Defendió el último ataque que recibió, y no puede defender el siguiente.
duel-symbol-bouts = Asaltos
duel-symbol-bouts-text = Cada muerte acaba un asalto. Con { $bouts_to_win } se gana la partida.
duel-symbol-die = El dado
duel-symbol-die-text = Se tira tras una votación. { $upset_faces ->
        [0] En esta mesa no cambia nada.
        [one] Un 1 da el turno extra a quien la perdió.
       *[other] Un { $upset_faces } o menos da el turno extra a quien la perdió.
    }
