treari-illegal-not-in-main = { $move ->
        [shield] El Escudo se guarda para un ataque, un Rayo, un Puñetazo o un Balazo.
        [omen] Solo elige presagio quien ha caído.
       *[other] Para eso tiene que haber un ataque o una habilidad en curso.
    }
treari-illegal-not-in-aim = Elige antes un combatiente para la habilidad de tu héroe.
treari-illegal-not-in-send = Envía antes a tus atacantes y lanza el ataque.
treari-illegal-not-in-answer = { $move ->
        [deploy] Los combatientes se sacan en tu turno, fuera de un ataque.
        [equip] Las armas y las milicias se ponen en tu turno, fuera de un ataque.
       *[other] Hay un ataque en curso: responde o pasa.
    }
treari-illegal-not-in-call-off = Elige antes si combates o anulas el ataque.
treari-illegal-not-in-shield = A esa carta solo se responde con un Escudo.
treari-illegal-not-in-omen = Quien ha caído solo elige entre dos presagios.
treari-illegal-no-omen = Ese no es uno de los dos presagios.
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
treari-illegal-heal-self = Con estas reglas, la Curación solo puede ser para otra persona.
treari-illegal-waiting = { $card } acaba de entrar y no puede atacar hasta tu próximo turno.
treari-illegal-most-attackers = Con estas reglas, { $most ->
        [one] solo ataca un combatiente
       *[other] atacan como mucho { $most } combatientes
    } por turno.
treari-illegal-only-the-player = Con estas reglas se ataca al rival, que elige con quién bloquea.
treari-illegal-field-first = Envía antes un atacante contra cada combatiente suyo sin aturdir.
treari-illegal-ability-two-ways = Escribe la habilidad con «kind», o bien con «when», «what» y
    «whom», pero no de las dos formas.
treari-illegal-ability-trait = «{ $what }» vale siempre, y solo para el propio héroe o para quien lleve
    el arma. Deja «cuándo» y «a quién» en blanco. No cabe en una acción ni en un suceso.
treari-illegal-ability-always = «siempre» va con un rasgo, como contundente o firme, o con reforzar a
    «él mismo» o a «tú». Elige un momento para esta habilidad, como «al llegar» o «cada turno».
treari-illegal-ability-players = «{ $what }» afecta a personas, así que «a quién» ha de ser tú, oponente,
    rivales o todos; en una acción, también «a elegir».
treari-illegal-ability-opponent = Solo hay «opponent» cuando un héroe ataca, bloquea, defiende o
    gana un combate.
treari-illegal-ability-chosen = «a elegir» solo vale cuando llega un héroe o se juega una acción.
treari-illegal-ability-self = «él mismo» es un combatiente en el campo, así que no vale «al morir», ni
    en una acción o un suceso.
treari-illegal-ability-amount = «{ $what }» no lleva cantidad. Quítala.
treari-illegal-ability-drawn = «al salir» es para los sucesos, y «al jugarla», para las acciones. Esta
    carta necesita otro momento, como «al llegar».
treari-illegal-ability-two-choices = Solo una habilidad de cada carta puede ser «a elegir».
treari-illegal-ability-event = Un suceso necesita una habilidad o un texto de reglas libre, y ocurre
    al robarlo. Deja «cuándo» en blanco.
treari-illegal-ability-action = Una acción necesita una habilidad o un texto de reglas libre, y ocurre
    al jugarla. Deja «cuándo» en blanco.
treari-illegal-ability-weapon = Un arma no puede tener «vuelve a la mano», y ya elige a quien la lleva,
    así que su «a quién» no puede ser «a elegir».
treari-illegal-ability-idle = Un arma de fuerza 0 necesita una habilidad o un texto de reglas libre.
treari-illegal-cannot-attack = { $card } no puede atacar.
treari-illegal-cannot-block = { $card } no puede bloquear.
treari-illegal-most-played = En un turno caben { $most } acciones y armas con habilidades, y ninguna más.
treari-illegal-chooses-nobody = { $card } se juega sin elegir a nadie.
treari-illegal-chooses = { $card } necesita { $reaches ->
        [players] { $helps ->
                [yes] a alguien
               *[no] a un bando rival
            } que siga en la partida
       *[other] { $helps ->
                [yes] un combatiente tuyo
               *[no] un combatiente rival
            }{ $what ->
                [stun] {" "}que se pueda aturdir
               *[other] {""}
            }
    }.
