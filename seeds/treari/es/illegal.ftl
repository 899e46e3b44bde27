treari-illegal-not-in-main = { $move ->
        [shield] El Escudo se guarda para un ataque, un Rayo, un Puñetazo o un Balazo.
       *[other] Para eso tiene que haber un ataque o una habilidad en curso.
    }
treari-illegal-not-in-stun = Elige antes a quién aturde tu héroe.
treari-illegal-not-in-send = Envía antes a tus atacantes y lanza el ataque.
treari-illegal-not-in-answer = { $move ->
        [deploy] Los combatientes se sacan en tu turno, fuera de un ataque.
        [equip] Las armas y las milicias se ponen en tu turno, fuera de un ataque.
       *[other] Hay un ataque en curso: responde o pasa.
    }
treari-illegal-not-in-call-off = Elige antes si combates o anulas el ataque.
treari-illegal-not-in-shield = A esa carta solo se responde con un Escudo.
treari-illegal-not-held = No tienes esa carta.
treari-illegal-wrong-card = { $card } no se juega así.
treari-illegal-deployed = Ya has sacado { $most ->
        [one] un combatiente
       *[other] { $most } combatientes
    } en este turno.
treari-illegal-not-yours = Tiene que ser un combatiente tuyo.
treari-illegal-not-a-rivals = Tiene que ser un combatiente rival.
treari-illegal-not-the-defenders = Tiene que ser un combatiente del bando al que atacas.
treari-illegal-not-on-field = Ese combatiente no está en el campo.
treari-illegal-militia-on-militia = Una milicia sola puede llevar armas, pero no milicias.
treari-illegal-bolt-proof = { $card } es inmune al Rayo.
treari-illegal-steady = A { $card } no se le puede aturdir.
treari-illegal-already-stunned = A { $card } ya le han aturdido.
treari-illegal-stunned = { $card } sufre aturdimiento: no puede atacar ni bloquear.
treari-illegal-player-out = Esa persona no está en la partida.
treari-illegal-yourself = Solo puedes atacar a un rival.
treari-illegal-first-lap = Nadie ataca hasta que todo el mundo haya jugado un turno.
treari-illegal-attack-spent = Ya has atacado en este turno.
treari-illegal-no-attackers = No tienes ningún combatiente que pueda atacar.
treari-illegal-nobody-sent = Envía al menos a un atacante.
treari-illegal-targeted = Ya va otro atacante a por { $card }.
treari-illegal-engaged = { $card } ya participa en este ataque.
treari-illegal-own-attack = No puedes bloquear tu propio ataque.
treari-illegal-not-an-attacker = Elige a uno de los atacantes.
treari-illegal-harmless = { $card } ya no hará nada en este ataque.
treari-illegal-blocked = A { $card } ya le han bloqueado una vez.
treari-illegal-elusive = A { $card } no se le puede bloquear con fuerza { $strength } o menos.
treari-illegal-threat-first = Ahora el Escudo solo puede parar la carta recién jugada.
treari-illegal-no-combatants = El mazo necesita al menos un héroe o una milicia; si no, nadie podría
    atacar.
