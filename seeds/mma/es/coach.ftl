# Decisiones.
mma-coach-plan = { $played ->
        [0] pelear sin técnicas
       *[other] jugar { $triad }
    }, { $burnt ->
        [0] sin combustible
       *[other] quemando { $fuel }
    }
mma-coach-challenge = desafiar a { $rival }
mma-coach-demand-test = pedirle un control a { $rival }
mma-coach-discard = descartar { $card }
mma-coach-heal = curarse con { $card }
mma-coach-take = llevarse { $card }
mma-coach-keep = conservar { $card }
mma-coach-choose-position = elegir { $position }
mma-coach-specialise = especializarse en { $style }
mma-coach-draw = robar { $source ->
        [basket] del cesto
       *[deck] del mazo
    }
mma-coach-skip-draw = no robar
mma-coach-roll-bulk = tirar por corpulencia
mma-coach-trade-morale = cambiar moral por prestigio
mma-coach-end-turn = terminar el turno
mma-coach-accept = aceptar el combate
mma-coach-refuse = rechazar el combate
mma-coach-retire = retirarse

# Lo que sale de ellas.
mma-coach-wins-round = gana el asalto
mma-coach-comes-off = frena un ataque con { $subject }
mma-coach-wins-fight = gana el combate
mma-coach-knocked-out = acaba en derrota por KO o sumisión
mma-coach-gains = da { $amount } de prestigio
mma-coach-gives = le regala a { $subject } { $amount } de prestigio

mma-coach-why-doped = { $rival } tenía { $cards } cartas, y más de { $limit } es dopaje.
mma-coach-why-clean = { $rival } solo tenía { $cards } cartas, y un control negativo lo paga quien acusa.
mma-coach-why-stay-clean = Tener más de { $limit } cartas es dopaje, y cualquiera puede pedir un control.
mma-coach-why-fight-on = Retirarse es regalar un combate { $ahead ->
        [yes] con un asalto de ventaja
       *[no] que aún se puede ganar
    }.
mma-coach-why-position = Esa posición suma { $more } a la tirada, y la otra, { $less }.
mma-coach-why-specialist = { $card } es de la especialidad de { $rival }, y eso le da +{ $bonus }.
mma-coach-why-strength = Quemar fuerza vale { $bonus } puntos en cada tirada que queda del combate.
mma-coach-why-read = { $rival } ha enseñado { $shown ->
        [one] un ataque que se frena
       *[other] { $shown } ataques que se frenan
    } con { $card }.
mma-coach-why-dead-card = Jugar { $card } es desperdiciar un hueco. { $reason }
mma-coach-why-fuel = Quien quema más combustible tiene +{ $bonus }.
