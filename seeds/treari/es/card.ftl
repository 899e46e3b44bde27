## Habilidades que ocurren en algún momento

treari-card-no-ability = Sin habilidad.
treari-card-when = { $when ->
        [arrives] Al entrar
        [attached] Al recibirla
        [played] Al jugarla
        [attacks] Al atacar
        [blocks] Al bloquear
        [defends] Al bloquear o recibir un ataque
        [wins] Al ganar un combate
        [dies] Al morir
        [turn] Al empezar tu turno
       *[drawn] Cuando la robas
    }, { $effect }.
treari-card-players = { $whom ->
        [you] tú
        [opponent] el bando contrario
        [rivals] cada rival
        [chosen] { $helps ->
                [yes] quien tú elijas
               *[no] el bando rival que elijas
            }
       *[everyone] todo el mundo
    }
treari-card-combatants = { $whom ->
        [self] a este combatiente
        [you] a cada combatiente tuyo
        [opponent] al combatiente al que se enfrenta
        [rivals] a cada combatiente rival
        [everyone] a cada combatiente
        [weakest] al combatiente más débil de cada bando
        [strongest] al combatiente más fuerte de cada bando
        [rivals-weakest] al combatiente más débil de cada rival
        [rivals-strongest] al combatiente más fuerte de cada rival
       *[chosen] { $helps ->
                [yes] al combatiente tuyo que elijas
               *[no] al combatiente rival que elijas
            }
    }
treari-card-does-draw = { $whom ->
        [you] robas
       *[other] { $players } roba
    } { $amount ->
        [one] 1 carta
       *[other] { $amount } cartas
    }
treari-card-does-heal = { $whom ->
        [you] recuperas
       *[other] { $players } recupera
    } { $amount ->
        [one] 1 vida
       *[other] { $amount } vidas
    }
treari-card-does-hurt = { $whom ->
        [you] pierdes
       *[other] { $players } pierde
    } { $amount ->
        [one] 1 vida
       *[other] { $amount } vidas
    }, pero nunca la última
treari-card-does-summon = { $whom ->
        [you] sacas
       *[other] { $players } saca
    } al héroe que esté más arriba en los descartes, sin su habilidad de entrada
treari-card-does-strengthen = da +{ $amount } de fuerza { $combatants } hasta el final del turno
treari-card-does-weaken = quita { $amount } de fuerza { $combatants } hasta el final del turno
treari-card-does-stun = aturde { $combatants }
treari-card-does-kill = mata { $combatants }, o a una milicia en su lugar
treari-card-does-recruit = { $whom ->
        [self] se le une una milicia de los descartes, si la hay
       *[other] une una milicia de los descartes { $combatants }, si es un héroe
    }
treari-card-does-scrap = deja sin milicias { $combatants }; si es una milicia sola, cae
treari-card-does-defect = hace desertar { $combatants }: pasa al bando que sigue al suyo, salvo en
    pleno ataque

## Habilidades que se tienen sin más

treari-card-has-strengthen = { $whom ->
        [you] Tus combatientes tienen
       *[self] Tiene
    } +{ $amount } de fuerza { $when ->
        [attacks] cuando ataca
        [blocks] cuando bloquea
        [defends] cuando bloquea o recibe un ataque
       *[always] en combate
    }.
treari-card-has-wins-ties = Gana los combates empatados, salvo contra quien también los gane.
treari-card-has-heavy = Si nadie detiene su ataque, quita { $lives } vidas en vez de { $usual }.
treari-card-has-elusive = No se puede bloquear con fuerza { $amount } o menos.
treari-card-has-bolt-proof = Inmune al Rayo.
treari-card-has-steady = No se puede aturdir.
treari-card-has-cannot-attack = No puede atacar.
treari-card-has-cannot-block = No puede bloquear.
treari-card-has-returns = La primera vez que muere, vuelve a tu mano.
treari-card-has-matches = En combate tiene la fuerza de su oponente en lugar de la impresa.

## Las demás cartas

treari-card-militia = Unida a un héroe, le da +{ $strength } y muere en su lugar. Sola, es un
    combatiente de fuerza { $strength }.
treari-card-weapon = En tu turno, da +{ $strength } a uno de tus combatientes mientras viva.
treari-card-weapon-lends = En tu turno, equipa a uno de tus combatientes. Mientras viva, tiene { $strength ->
        [0] {""}
       *[other] +{ $strength } y{" "}
    }lo siguiente: { $lent }
treari-card-shot = Da +{ $strength } o −{ $strength } a un combatiente hasta el final del turno. Si
    llega a 0, muere.
treari-card-healing = Cura { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    } a quien elijas. Ningún dado pasa de 6.
treari-card-bolt = Destruye un combatiente rival, con sus milicias.
treari-card-shield = Detiene a un atacante, un Rayo, un Puñetazo o un Balazo que reste.
treari-card-punch = Aturde a un combatiente: no ataca ni bloquea hasta que su bando acabe un turno.
treari-card-explosion = Todo el mundo pierde { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }, pero nunca la última.
treari-card-truce = Todo el mundo recupera { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }.
treari-card-treason = El combatiente más débil de cada bando se pasa al siguiente, con todo lo que
    lleva.
treari-card-heroic-call = Cada bando saca al héroe que esté más arriba en los descartes, sin su
    habilidad de entrada.
treari-card-magnetic-storm = Se destruyen todas las milicias del campo.
treari-card-meteor = Muere el combatiente más fuerte de cada bando, o una milicia en su lugar.
