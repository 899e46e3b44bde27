records-caption = Victorias y partidas, por nombre
records-none = Aún no hay partidas.
records-name-note = Enter cambia, junta u olvida este nombre.
records-totals = Ha ganado { $wins } de { $matches }.
records-streaks = Racha: { $now } ahora, { $best } la mejor.
records-game = { $game }: { $rating } puntos, { $wins } de { $matches } ganadas
records-bests = Mejor final: { $score } ({ $measure }).{ $laps ->
        [0] {""}
        [one] {" "}Victoria más rápida: 1 vuelta.
       *[other] {" "}Victoria más rápida: { $laps } vueltas.
    }
records-head-to-head = Cara a cara
records-rename = Cambiar el nombre, o juntarlo con otro
records-rename-note = Si el nombre nuevo ya tiene historial, los dos pasan a ser uno.
records-rename-ask = El nombre nuevo. Si ya tiene historial, se queda también con este.
records-forget = Olvidar este nombre
records-forget-note = Sus partidas guardadas se quedan, y los resultados de los demás también.
records-keep = No, conservarlo
records-keep-note = ¿Olvidar el historial y los circuitos de este nombre? No se podrán recuperar.
records-really-forget = Sí, olvidarlo
records-really-forget-note = ¿Olvidar el historial y los circuitos de este nombre? No se podrán recuperar.
records-no-name = No hay historial de «{ $name }».
records-damaged = El historial estaba dañado. Se conserva como { $file }, y ha vuelto a empezar desde las partidas guardadas.
records-unreachable = No se puede acceder al historial: { $cause }.
