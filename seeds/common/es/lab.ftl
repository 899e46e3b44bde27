lab-title = { $game }: { $games ->
        [one] 1 partida simulada
       *[other] { $games } partidas simuladas
    } desde la semilla { $seed }, en { $seconds } s
lab-players = Victorias por jugador
lab-seats = Victorias por asiento
lab-length = Duración de una partida
lab-endings = Cómo terminan las partidas
lab-draws = Empates
lab-seat = Asiento { $number }
lab-laps = Vueltas
lab-decisions = Decisiones
lab-verdict = { $count ->
        [0] Ninguna diferencia supera lo que daría el azar. Con más partidas se ven las pequeñas.
        [one] 1 diferencia supera lo que daría el azar.
       *[other] { $count } diferencias superan lo que daría el azar.
    }
lab-interrupted = Interrumpido: el informe abarca { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }.
lab-cannot-save = No se pueden guardar las partidas en --save-dir: { $cause }.
lab-legend = Mediana de vueltas: { $median }. Los corchetes son intervalos del 95 %. ▲ y ▼ marcan una carta que se aparta de su tabla, y ◆ una diferencia real entre reglas. Lo demás puede ser azar, así que no se ordena.
lab-sheet = Informe
lab-column-rules = reglas
lab-column-table = tabla
lab-column-row = fila
lab-column-value = valor
lab-column-low = mínimo
lab-column-high = máximo
lab-column-matches = partidas
lab-bad-sweep = --sweep admite de 2 a { $most } valores, como en CLAVE=2..4 o CLAVE=a,b, no «{ $given }».
lab-sweep-or-against = Usa --sweep o --against, no los dos.
lab-found-unfair = Los asientos no son justos: el { $seat } gana el { $share } % de las partidas, y lo justo sería el { $fair } %.
lab-found-fair = Los asientos son justos, a efectos prácticos.
lab-found-seats-unknown = No se ve ningún asiento injusto. Una ventaja de { $points } puntos aún no se notaría: hacen falta unas { $games } partidas.
lab-found-length = { $long ->
        [yes] Las partidas son demasiado largas:
       *[no] Las partidas duran lo justo:
    } { $decisions } decisiones, unos { $minutes } min entre personas a { $seconds } s cada una.
lab-found-stalls = { $count } de { $games } partidas se alargan hasta el límite de vueltas.
lab-found-dead = Peso muerto, se juega menos de una vez de cada cuatro: { $cards }.
lab-found-none-dead = Ninguna carta es peso muerto.
lab-found-above = { $table }. Por encima del resto: { $cards }.
lab-found-below = { $table }. Por debajo del resto: { $cards }.
lab-found-alike = { $table }. Ninguna carta destaca.
lab-found-too-few = { $table }. Hay muy pocas partidas para ordenarlas: con unas { $games } se vería una diferencia de { $points } puntos.
lab-found-more = { $count } más
lab-own-card = { $card } (tuya)
lab-value-in = { $value } ({ $rules })
lab-difference = { $table } · { $row }: { $values }.
