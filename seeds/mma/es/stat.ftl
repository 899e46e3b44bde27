mma-stat-specialities = Victorias por especialidad
mma-stat-specialities-boxing = Boxeo
mma-stat-specialities-muay-thai = Muay thai
mma-stat-specialities-wrestling = Lucha
mma-stat-specialities-judo = Judo
mma-stat-specialities-jiu-jitsu = Jiu-jitsu
mma-stat-specialities-own = Estilos propios

mma-stat-picks = Especialidades elegidas
mma-stat-picks-boxing = Boxeo
mma-stat-picks-muay-thai = Muay thai
mma-stat-picks-wrestling = Lucha
mma-stat-picks-judo = Judo
mma-stat-picks-jiu-jitsu = Jiu-jitsu
mma-stat-picks-own = Estilos propios

mma-stat-pace = Combates y rechazos
mma-stat-pace-turns-per-fight = Turnos por combate
mma-stat-pace-fights = Combates por partida
mma-stat-pace-scoring-refusals = Rechazos que puntúan
mma-stat-pace-other-refusals = Rechazos que no puntúan

mma-stat-finishes = Cómo acaban los combates
mma-stat-finishes-points = A los puntos
mma-stat-finishes-ko = KO
mma-stat-finishes-submission = Sumisión
mma-stat-finishes-retirement = Retirada
mma-stat-finishes-exhaustion = Agotamiento
mma-stat-finishes-doping = Dopaje
mma-stat-finishes-draw = Nulo

mma-stat-exits = Combates que eliminan a alguien
mma-stat-exits-brutal = KO brutal
mma-stat-exits-knockouts = Un KO de más

mma-stat-rounds = Cómo se ganan los asaltos
mma-stat-rounds-roll = En la tirada
mma-stat-rounds-defence = Con una defensa o una fuga
mma-stat-rounds-harmless = En la tirada, sin atacar

mma-stat-tests = Controles antidopaje
mma-stat-tests-caught = Positivos

mma-stat-played = Quienes juegan esta carta, de quienes la tienen
mma-stat-pairs = Parejas en las que esta carta puntúa o sale bien
mma-stat-cards = Asaltos que gana quien juega esta carta
