mma-hint-speciality = Elige { $style }: ningún estilo es más fuerte en tu mano.

mma-hint-draw-basket = Coge { $card } del cesto: { $both ->
        [yes] te sirve, y no renuncias a nada
       *[no] es mejor que robar a ciegas
    }.
mma-hint-draw-deck = Roba del mazo: { $passes_over ->
        [yes] puede salirte algo mejor que la carta del cesto
       *[no] con una carta más tienes más donde elegir
    }.
mma-hint-skip-draw = Sigue sin robar: { $forced ->
        [yes] ahora no puedes coger ninguna carta
       *[no] la carta del cesto no te hace falta
    }.
mma-hint-trade = Cambia tu moral: ganas { $gain } de prestigio sin pelear.
mma-hint-roll-bulk = Tira por corpulencia: { $heals } % de curarte una lesión y { $loses } % de perder una carta.
mma-hint-heal = Sacrifica { $card } para curarte: de las cartas que curan, es la que menos echarás en falta.
mma-hint-stay-clean = Descarta { $card }: tener más de { $limit } cartas es dopaje, así que alguna sobra.
mma-hint-discard = Descarta { $card }: { $type ->
        [attack] ya llenas una tríada con ataques iguales o mejores
        [rare-defence] tus rivales han enseñado sobre todo ataques que no frena
        [bulk] solo sirve cuando tienes lesiones
        [physio] solo sirve para curar varias lesiones de una vez
       *[other] ya tienes otras dos defensas o fugas iguales o mejores
    }.
mma-hint-challenge = Desafía a { $rival }: no tienes lesiones y te da el combustible para { $fuel ->
        [one] un asalto
       *[other] { $fuel } asaltos
    }.
mma-hint-challenge-unfit = Desafía a { $rival }: no estás en plena forma, pero se puede pelear sin combustible, y descansando no se gana nada.
mma-hint-rest-injured = Termina el turno: es mejor curarse antes de pelear.
mma-hint-rest-no-opener = Termina el turno: sin pila ni fuerza no puedes pelear.
mma-hint-rest-low-fuel = Termina el turno: puede que el combustible no te dure todo el combate.
mma-hint-rest-only-escapes = Termina el turno: solo tienes fugas, y en un primer asalto no sirven.
mma-hint-rest-no-rival = Termina el turno: no hay a quién desafiar que no pueda rechazar gratis.

mma-hint-accept = Acepta: no tienes lesiones y te da el combustible para { $fuel ->
        [one] un asalto
       *[other] { $fuel } asaltos
    }.
mma-hint-accept-unfit = Acepta: no estás en plena forma, pero si rechazas puntúa { $rival }.
mma-hint-must-accept = Acepta: si rechazas, { $rival } gana la partida.
mma-hint-cannot-accept = Rechaza: ahora no puedes pelear, y nadie tiene por qué saberlo.
mma-hint-refuse-injured = Rechaza: { $gain ->
        [0] como tienes lesiones, nadie puntúa
       *[other] regalas { $gain } de prestigio, pero con esas lesiones puedes perder más
    }.
mma-hint-refuse-low-fuel = Rechaza: te quedarías enseguida sin combustible.
mma-hint-refuse-no-score = Rechaza: este combate no puntuaría.

mma-hint-burn-first = Quema { $card }: todo asalto necesita combustible.
mma-hint-burn-more = Quema { $card }: quien quema más cartas de combustible tiene +{ $bonus }.
mma-hint-burn-second = Quema también { $card }: dos cartas dan +{ $bonus } si tu rival solo quema una.
mma-hint-burn-strength = Quema { $card }: { $cancels ->
        [yes] anula el +{ $bonus } de tu rival
       *[no] te da +{ $bonus } hasta que tu rival también queme fuerza
    }.
mma-hint-play-attack = Juega { $card }: { $gift ->
        [yes] es de la especialidad de tu rival, pero no tienes nada mejor
       *[no] con potencia { $power }, aquí es de tus mejores ataques
    }.
mma-hint-play-defence = Juega { $card }: si se cruza con { $stops ->
        [strike] un golpe
        [takedown] un derribo
       *[submission] una sumisión
    }, el asalto es tuyo.
mma-hint-play-escape = Juega { $card }: si se cruza con un ataque de potencia { $value } o menos, el asalto es tuyo.
mma-hint-play-forced = Hay que jugar una técnica, y no tienes ninguna mejor que { $card }. { $why }
mma-hint-commit = Confirma: ya tienes listo el asalto.
mma-hint-retire = Retírate: arrastras lesiones y otro KO te dejaría fuera.

mma-hint-position = Elige { $position }: { $wary ->
        [yes] tu rival ha enseñado una fuga, y ahí no le sirve
       *[no] te da +{ $bonus }, y ninguna posición a tu alcance da más
    }.
mma-hint-take = Llévate { $card }: { $wanted ->
        [yes] de estas, es la que mejor le va a tu mano
       *[no] no necesitas ninguna, pero hay que elegir, y luego podrás descartarla
    }.
mma-hint-keep = Conserva { $card }: { $wanted ->
        [yes] de estas, es la que mejor le va a tu mano
       *[no] no necesitas ninguna, pero hay que elegir, y luego podrás descartarla
    }.
