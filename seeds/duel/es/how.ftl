duel-how-1-title = La idea
duel-how-1 = Tienes cinco partes: cabeza, brazos, centro, piernas y pies. Con las cinco heridas,
    mueres. Gana quien quede en pie. El rótulo de cada parte dice cómo está: sana (●), con
    guardia (◆), herida (×) o en peligro (!) por un ataque que aún no ha llegado.{ $bouts_to_win ->
        [one] {""}
       *[other] {" "}Entre dos se vuelve a luchar hasta que alguien gane { $bouts_to_win } asaltos.
    }

duel-how-2-title = Tu turno
duel-how-2 = En cada vuelta atacas una parte de un rival. O la defiende, y para el golpe, o contraataca a una parte
    tuya, y quedan los dos ataques en el aire.{ $counters_answered ->
        [yes] {" "}Entonces puedes renunciar a tu ataque para defenderte del suyo.
       *[no] {""}
    }{ $short_reach ->
        [yes] {" "}Solo puede contraatacar a una parte vecina de la que atacaste.
       *[no] {""}
    }{ $defence_tires ->
        [yes] {" "}Quien defiende se queda sin aliento, y no puede defender el siguiente ataque.
       *[no] {""}
    }{ $defence_needs_neighbour ->
        [yes] {" "}Una parte sin vecinas sanas no se puede defender.
       *[no] {""}
    }

duel-how-3-title = La cuenta
duel-how-3 = { $reckoning ->
        [after-counter] Si hay ataques en el aire, una cuenta da un turno extra a uno de los dos.
       *[always] Después, una cuenta da un turno extra a uno de los dos.
    } Alma fría dice dos números mayores que { $numbers_above }. Enigma, sin verlos, dice sumar,
    restar, multiplicar o dividir. Resolo reagrupa sus cifras y opera, redondeando hacia arriba. { $sealed_sides ->
        [yes] Luego, una moneda reparte par e impar.
       *[no] El par es de quien ataca, y el impar, de su rival.
    } { $roles ->
        [chance] El azar hace los tres papeles.
       *[players] Los papeles son para quienes miran, y antes para los muertos; el azar hace los demás.
    }{ $roles_vote ->
        [yes] {" "}Si alguien hace uno, se vota: votan el primer número y el signo (+ y × son par), el resultado desempata, y un dado de { $upset_faces } o menos lo invierte todo.
       *[no] {""}
    }

duel-how-4-title = El turno extra
duel-how-4 = Ataca otra vez sin respuesta{ $short_reach ->
        [yes] , junto a la parte que buscabas
       *[no] {""}
    }, o { $extra_defence ->
        [heal] cúrate una herida.
        [block] bloquea el ataque que te viene.
       *[guard] ponte en una parte una guardia, que para un ataque.
    } Después llegan los ataques, en el orden en que se dijeron.

duel-how-5-title = Un ejemplo
duel-how-5 = Ana ataca la cabeza de Luis, y Luis contraataca a los brazos. Los números son 101 y 112,
    y hay que sumar. Enteros dan 213, impar. Pero Resolo los trocea: 1 + 11 + 12 + 0 = 24, que es par,
    el bando de Ana. Ella usa el turno extra para atacarle los brazos. Y llega todo: Luis queda herido
    en la cabeza y los brazos, y Ana, en los brazos.

duel-how-keys-title = En el teclado
duel-how-keys = Elige con las flechas y Enter, o escribe como hablas: «patada en las piernas», «esquivo»,
    «sumar». En una línea caben varias jugadas, separadas por comas: «atacar cabeza, defender» o
    «101 112, sumar, par». Para ponerlo más difícil, activa «Resolo a mano» en el menú de pausa.
