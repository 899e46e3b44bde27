treari-card-ability-draw = Al entrar, robas { $amount ->
        [one] 1 carta
       *[other] { $amount } cartas
    }.
treari-card-ability-draw-face = Al entrar: roba { $amount }
treari-card-ability-heal = Al entrar, recuperas { $amount ->
        [one] 1 vida
       *[other] { $amount } vidas
    }.
treari-card-ability-heal-face = Al entrar: cura { $amount }
treari-card-ability-stun = Al entrar, aturde al combatiente rival que elijas.
treari-card-ability-stun-face = Al entrar: aturde
treari-card-ability-recruit = Al entrar, se le une una milicia de los descartes, si la hay.
treari-card-ability-recruit-face = Al entrar: +milicia
treari-card-ability-drain = Al entrar, cada rival pierde { $amount ->
        [one] 1 vida
       *[other] { $amount } vidas
    }, pero nunca la última.
treari-card-ability-drain-face = Al entrar: rivales −{ $amount }
treari-card-ability-attack = Tiene +{ $amount } de fuerza cuando ataca.
treari-card-ability-attack-face = +{ $amount } al atacar
treari-card-ability-defence = Tiene +{ $amount } de fuerza cuando bloquea o recibe un ataque.
treari-card-ability-defence-face = +{ $amount } al defender
treari-card-ability-wins-ties = Gana los combates empatados, salvo contra quien también los gane.
treari-card-ability-wins-ties-face = Gana empates
treari-card-ability-heavy = Si nadie detiene su ataque, quita { $lives } vidas en vez de { $usual }.
treari-card-ability-heavy-face = Quita { $lives } vidas
treari-card-ability-elusive = No se puede bloquear con fuerza { $amount } o menos.
treari-card-ability-elusive-face = Esquiva a { $amount } o menos
treari-card-ability-bolt-proof = Inmune al Rayo.
treari-card-ability-bolt-proof-face = Inmune al Rayo
treari-card-ability-steady = No se puede aturdir.
treari-card-ability-steady-face = No se aturde
treari-card-militia = Unida a un héroe, le da +{ $strength } y muere en su lugar. Sola, es un
    combatiente de fuerza { $strength }.
treari-card-militia-face = Héroe +{ $strength } o sola
treari-card-weapon = En tu turno, da +{ $strength } a uno de tus combatientes mientras viva.
treari-card-weapon-face = +{ $strength } para siempre
treari-card-shot = Da +{ $strength } o −{ $strength } a un combatiente hasta el final del turno. Si
    llega a 0, muere.
treari-card-shot-face = +{ $strength } o −{ $strength } este turno
treari-card-healing = Cura { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    } a quien elijas. Ningún dado pasa de 6.
treari-card-healing-face = +{ $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }
treari-card-bolt = Destruye un combatiente rival, con sus milicias.
treari-card-bolt-face = Destruye a un rival
treari-card-shield = Detiene a un atacante, un Rayo, un Puñetazo o un Balazo que reste.
treari-card-shield-face = Detiene un ataque
treari-card-punch = Aturde a un combatiente: no ataca ni bloquea hasta que su bando acabe un turno.
treari-card-punch-face = Aturde un turno
treari-card-explosion = Todo el mundo pierde { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }, pero nunca la última.
treari-card-explosion-face = Todos −{ $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }
treari-card-truce = Todo el mundo recupera { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }.
treari-card-truce-face = Todos +{ $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }
treari-card-treason = El combatiente más débil de cada bando se pasa al siguiente, con todo lo que
    lleva.
treari-card-treason-face = El débil deserta
treari-card-heroic-call = Cada bando saca al héroe que esté más arriba en los descartes, sin su
    habilidad de entrada.
treari-card-heroic-call-face = Vuelven los héroes
treari-card-magnetic-storm = Se destruyen todas las milicias del campo.
treari-card-magnetic-storm-face = Caen las milicias
treari-card-meteor = Muere el combatiente más fuerte de cada bando, o una milicia en su lugar.
treari-card-meteor-face = Muere el más fuerte
