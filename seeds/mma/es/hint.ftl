mma-hint-speciality = Elige { $style }: ningún estilo es más fuerte en tu mano.
mma-hint-draw-basket = Coge { $card } del cesto: es mejor que robar a ciegas.
mma-hint-draw-deck = Roba del mazo: en el cesto no hay nada mejor para ti.
mma-hint-skip-draw = Sigue sin robar: no tienes nada que ganar.
mma-hint-trade = Cambia tu moral: es prestigio sin pelear.
mma-hint-test = Pide un control: según las cuentas, a { $rival } le sobran cartas.
mma-hint-roll-bulk = Tira por corpulencia: puedes curarte gratis.
mma-hint-heal = Sacrifica { $card } para curarte: con lesiones se pierden combates.
mma-hint-stay-clean = Descarta { $card }: con tantas cartas darías positivo.
mma-hint-discard = Descarta { $card }: es la carta que menos te aporta.
mma-hint-rest = Termina el turno: pelea cuando tengas rival, combustible y ninguna lesión.
mma-hint-challenge = Desafía a { $rival }: estás en forma y tienes combustible para todo el combate.
mma-hint-cannot-accept = Rechaza: ahora no puedes pelear, y nadie tiene por qué saberlo.
mma-hint-accept-a-cheat = Acepta y pide un control: según las cuentas, a { $rival } le sobran cartas.
mma-hint-accept = Acepta: es mejor intentarlo que regalar el punto.
mma-hint-refuse = Rechaza: { $injured ->
        [yes] con lesiones te sale gratis
       *[no] te quedarías enseguida sin combustible
    }.
mma-hint-retire = Retírate: arrastras lesiones y otro KO te dejaría fuera.
mma-hint-pick = { $type ->
        [attack] Juega { $card }: aquí es de tus mejores ataques.
        [defence] Juega { $card }: si sale bien, el asalto es tuyo.
        [escape] Juega { $card }: puede sacarte de una mala posición.
        [strength] Quema { $card }: te da ventaja o anula la de tu rival.
       *[other] Quema { $card }: gasta dos si te queda una para cada asalto que falta.
    }
mma-hint-commit = Confirma: ya tienes listo el asalto.
mma-hint-position = Elige { $position }: { $wary ->
        [yes] tu rival ha enseñado una fuga, y ahí no le sirve
       *[no] es lo que más ventaja da a tus ataques
    }.
mma-hint-take = Llévate { $card }: es lo que más aporta a tu mano.
mma-hint-keep = Conserva { $card }: es lo que más aporta a tu mano.
