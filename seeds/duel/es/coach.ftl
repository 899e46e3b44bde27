# Decisiones.
duel-coach-attack = { $phase ->
        [answer] contraatacar en
       *[other] atacar
    } { $part } de { $rival }
duel-coach-defend = { $how ->
        [guard] protegerse { $part }
        [heal] curarse { $part }
        [block] bloquear
       *[defend] defender
    }
duel-coach-press-on = seguir con el ataque
duel-coach-pick-parity = hacer que salga { $parity }
duel-coach-say-pieces = decir { $sum }
duel-coach-say-numbers = decir dos números
duel-coach-say-operation = decir { $operation }
duel-coach-take-role = hacer de { $role }
duel-coach-stand-aside = quedarse al margen
duel-coach-leave-to-chance = dejarlo al azar

# Lo que sale de ellas.
duel-coach-wins-bout = gana el asalto, si nadie falla,
duel-coach-loses-parts = cuesta { $amount } de tus partes
duel-coach-takes-parts = le quita a { $subject } { $amount } de sus partes
duel-coach-kills = mata a { $subject }

duel-coach-why-no-answer = Ahí { $rival } no puede defenderse ni contraatacar.
duel-coach-why-no-counter = Desde ahí no te llega ningún contraataque de { $rival }.
duel-coach-why-no-defence = { $rival } no puede defender esa parte.
duel-coach-why-reach = Desde ahí, { $rival } solo puede contraatacarte en { $parts }.
duel-coach-why-cuts-off = Deja { $parts } de { $rival } sin ninguna parte vecina, y por tanto sin defensa.
duel-coach-why-guarded = El otro ataque se queda en la guardia que cubre { $part }.
duel-coach-why-defend = Defendiendo salvas { $part }, y el intercambio de golpes le conviene a tu rival.
duel-coach-why-last-part = Es la última parte de { $rival }.
duel-coach-why-winded = Si defiendes te quedas sin aliento, y sin defensa para el próximo ataque.
duel-coach-why-hit-back = Defendiendo no haces daño, y puedes permitirte intercambiar golpes.
duel-coach-why-finish = { $rival } no sobrevive.
duel-coach-why-survive = Con la jugada mala, el ataque de { $rival } llega antes y te mata.
duel-coach-why-wasted = Tu primer ataque ya iba a dar en { $part }.
duel-coach-why-keep = Aquí conservar { $part } vale más que otro golpe.
duel-coach-why-press = Deja a { $rival } con { $left ->
        [one] una sola parte
       *[other] { $left } partes
    }, y aquí eso vale más que defenderse.
