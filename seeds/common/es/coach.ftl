coach-move = { $kind }
coach-amount = { $tenths ->
        [0] { $units }
       *[other] { $units },{ $tenths }
    }

# Los hechos de cada juego van en $what.
coach-how-often = { $good ->
        [yes] La jugada buena
       *[no] La jugada mala
    } { $what } el { $more } % de las veces, frente al { $less } %.
coach-only = { $good ->
        [yes] Solo la jugada buena { $what }.
       *[no] Solo la jugada mala { $what }.
    }
coach-on-average = De media, { $good ->
        [yes] la jugada buena
       *[no] la jugada mala
    } { $what }, frente a { $less }.
coach-whole-turn = Eso contando con el resto del turno.
coach-fact-wins = gana la partida
coach-fact-loses = pierde la partida
coach-in-the-long-run = De entrada se nota poco: compensa en los turnos siguientes.

coach-hint = Conviene { $move }. { $why }
coach-likely = Eso { $what } { $percent ->
        [100] casi con seguridad
       *[other] el { $percent } % de las veces
    }.
coach-likely-amount = De media, eso { $what }.
