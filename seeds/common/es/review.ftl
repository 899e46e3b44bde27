review-title = Análisis
review-graph = Probabilidad de ganar (%), jugada a jugada
review-scale = De imposible a seguro: { $levels }
review-working = Calculando…
review-steady = Ninguna jugada dio por sí sola un vuelco a esta partida.
review-unfinished = La partida no ha terminado, y un análisis contaría sus secretos.
review-other-version = Esta partida no se puede recorrer jugada a jugada con las reglas de esta versión.
review-point = { $luck ->
        [yes] Suerte
       *[no] Una decisión
    } en la vuelta { $lap }: { $player } pasa del { $before } % al { $after } %
review-advice = { $followed ->
        [yes] { $player } hizo lo mismo que un buen bot:
       *[no] En el lugar de { $player }, un buen bot habría hecho otra cosa:
    } { $reason }
