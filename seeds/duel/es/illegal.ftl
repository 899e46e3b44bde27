duel-illegal-now-attack = Ahora no: el lance empieza con un ataque.
duel-illegal-now-answer = Ahora no: defiende la parte atacada o contraataca.
duel-illegal-now-roles = Ahora no: se están eligiendo los papeles.
duel-illegal-now-alma-fria = Ahora no: Alma fría tiene que decir dos números.
duel-illegal-now-enigma = Ahora no: Enigma tiene que decir una operación.
duel-illegal-now-resolo = Ahora no: Resolo tiene que trocear los números.
duel-illegal-now-extra = Ahora no: el turno extra es para atacar o defender.

duel-illegal-no-seat = Los asientos van del 1 al { $seats }.
duel-illegal-yourself = No puedes atacar tu propio cuerpo.
duel-illegal-onlooker = { $rival } no está en este lance.
duel-illegal-dead = { $rival } ya está fuera de combate.
duel-illegal-already-hit = A { $rival } ya le han dado en { $part }.
duel-illegal-just-attacked = Acabas de atacar { $part }: elige otra parte.
duel-illegal-not-attacked = Te atacan { $part }: esa es la parte que puedes defender.
duel-illegal-defend-another = Solo puedes defender tu propio cuerpo.
duel-illegal-own-hit = Ya te han dado en { $part }.
duel-illegal-already-guarded = Ya tienes una guardia en { $part }.
duel-illegal-just-defended = Acabas de defender { $part }: elige otra parte.
duel-illegal-role-taken = { $holder } ya hace de { $role }.

duel-illegal-number-low = Los dos números tienen que ser mayores que { $above }.
duel-illegal-number-long = Un número puede tener { $digits } cifras como mucho.
duel-illegal-digits-spare = { $count ->
        [one] Sobra la cifra
       *[other] Sobran las cifras
    } { $digits }: usa una vez cada cifra de los números.
duel-illegal-digits-missing = { $count ->
        [one] Falta la cifra
       *[other] Faltan las cifras
    } { $digits }.
duel-illegal-one-piece = Haz al menos dos trozos.
duel-illegal-zero-divisor = Así se divide entre cero. { $reorder ->
        [no] Deja el 0 dentro de un trozo más largo.
       *[yes] Pon el 0 al principio o dentro de otro trozo.
    }
duel-illegal-wrong-sign = Enigma ha dicho { $operation }: usa ese signo o solo espacios.
duel-illegal-wrong-result = Ese no es el resultado: { $calculation }.
duel-illegal-no-split = No hay trozos preparados que den { $parity }.

duel-illegal-cards = Cinco partes no tiene cartas.
duel-illegal-chance-digits = chance_digits no puede ser mayor que most_digits.
duel-illegal-now-counter = Ahora no: defiéndete del contraataque o sigue con tu ataque.
duel-illegal-not-hit = No tienes ninguna herida que curar en { $part }.
duel-illegal-reordered = Aquí las cifras no cambian de orden: corta { $first } y después { $second }.
duel-illegal-joined = Aquí los números solo se cortan: ningún trozo junta cifras de { $first } y de { $second }.
duel-illegal-winded = Estás sin aliento: no puedes defenderte de dos ataques seguidos.
duel-illegal-cut-off = No puedes defender { $part }: no le queda ninguna parte vecina.
duel-illegal-out-of-reach = No llegas: elige una parte que linde con { $part }.
duel-illegal-nothing-to-block = No hay ningún ataque en el aire que bloquear.
duel-illegal-number-unmixed = Cada número necesita una cifra par y otra impar, para que Resolo pueda elegir.
