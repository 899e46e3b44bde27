review-title = Análisis
review-graph = Probabilidad de ganar (%), jugada a jugada
review-graph-rough = Probabilidad de ganar (%), solo aproximada, jugada a jugada
review-scale = De imposible a seguro: { $levels }
review-judging = Valorando cada decisión
review-working = Valorando cada decisión: { $percent } %
review-working-note = El entrenador prueba las demás jugadas, sabiendo solo lo que podía saber cada cual. Con Esc sales cuando quieras.
review-steady = Aquí nadie tuvo una decisión que valorar.
review-pick-a-move = Ve antes a una fila con letra: cada una es un momento de la partida.
review-none = Esta partida no se puede analizar.
review-unfinished = La partida no ha terminado, y un análisis contaría sus secretos.
review-other-version = Esta partida no se puede recorrer jugada a jugada con las reglas de esta versión.
review-rough = El entrenador no conoce bien estas reglas
review-rough-note = Aprendió sus probabilidades con la edición estándar y la de la casa, así que aquí la gráfica y la suerte son solo orientativas. Valora las decisiones jugando la partida hasta el final, y así solo encuentra los errores más graves.

review-mistake = Vuelta { $lap }: un error de { $player } le resta { $points } puntos de probabilidad
review-best = Vuelta { $lap }: la mejor jugada de { $player } le suma { $points } puntos
review-played = Lo jugado, { $percent } % de ganar: { $move }.
review-better = Mejor, { $percent } % de ganar: { $move }.
review-worse = Peor, { $percent } % de ganar: { $move }.
review-clean = { $player } no cometió ningún error claro
review-clean-note = { $decisions ->
        [0] No hubo ninguna decisión de verdad que valorar.
        [one] Se valoró una decisión, y no había otra jugada claramente mejor.
       *[other] Se valoraron { $decisions } decisiones, y en ninguna había otra jugada claramente mejor.
    }

review-luck = Vuelta { $lap }: por azar, { $cause ->
        [roll] una tirada
        [draw] un robo
       *[event] un suceso
    } da { $points } puntos a { $player }
review-all-luck = La suerte en toda la partida
review-all-luck-note = En puntos de probabilidad de ganar, frente a una suerte normal:
review-luck-of = { $player }: { $causes }
review-luck-by = { $points } en { $cause ->
        [roll] tiradas
        [draw] robos
       *[event] sucesos
    }
