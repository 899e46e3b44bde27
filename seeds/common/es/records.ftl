records-none = Aún no hay partidas.
records-totals = Ha ganado { $wins } de { $matches }.
records-streaks = Racha: { $now } ahora, { $best } la mejor.
records-head-to-head = Cara a cara
records-rename-note = Si el nombre nuevo ya tiene historial, los dos pasan a ser uno.
records-rename-ask = El nombre nuevo. Si ya tiene historial, se queda también con este.
records-forget-note = Sus partidas guardadas se quedan, y los resultados de los demás también.
records-no-name = No hay historial de «{ $name }».
records-damaged = El historial estaba dañado. Se conserva como { $file }, y ha vuelto a empezar desde las partidas guardadas.
records-unreachable = No se puede acceder al historial: { $cause }.
records-caption = Victorias sobre partidas jugadas
records-name-note = Enter dibuja sus puntuaciones, y cambia su nombre o su aspecto.
records-game = { $game }: ha ganado { $wins } de { $matches }{ $rated ->
        [yes] , { $rating } puntos
       *[no] {""}
    }
records-best = Mejor final: { $score } ({ $measure }).
records-quickest = Victoria más rápida: { $laps ->
        [one] 1 vuelta.
       *[other] { $laps } vueltas.
    }
records-stars = Circuito: { $stars } de { $most } estrellas.
records-rating = Puntuación en { $game }
records-graph = Puntuación, partida a partida
records-rename = Renombrar o juntar
records-forget = Olvidar su historial
records-forget-ask = ¿Olvidar a { $name }, con su historial y sus circuitos? No se podrán recuperar.
records-really-forget = Sí, olvidar
records-merge-ask = Ya hay alguien que se llama { $other }. ¿Juntar a { $name } y { $other } en una sola persona? No tiene vuelta atrás.
records-really-merge = Sí, son la misma persona
records-bot-name = El historial de un bot no cambia de nombre.
records-restored = El historial estaba dañado. Se conserva como { $file }, y ha vuelto a su última copia buena, más las partidas guardadas desde entonces.
