mma-figure-fights-won = Combates ganados
mma-figure-knockouts = Ganados por KO
mma-figure-rounds-won = Asaltos ganados
mma-figure-defences = Ganados defendiendo
mma-figure-refusals = Combates rechazados

mma-figure-specialities = Victorias por especialidad
mma-figure-specialities-boxing = Boxeo
mma-figure-specialities-muay-thai = Muay thai
mma-figure-specialities-wrestling = Lucha
mma-figure-specialities-judo = Judo
mma-figure-specialities-jiu-jitsu = Jiu-jitsu

mma-figure-picks = Especialidades elegidas
mma-figure-picks-boxing = Boxeo
mma-figure-picks-muay-thai = Muay thai
mma-figure-picks-wrestling = Lucha
mma-figure-picks-judo = Judo
mma-figure-picks-jiu-jitsu = Jiu-jitsu

mma-figure-pace = Combates y rechazos
mma-figure-pace-turns-per-fight = Turnos por combate
mma-figure-pace-fights = Combates por partida
mma-figure-pace-scoring-refusals = Rechazos que puntúan
mma-figure-pace-other-refusals = Rechazos que no puntúan

mma-figure-finishes = Cómo acaban los combates
mma-figure-finishes-points = A los puntos
mma-figure-finishes-ko = KO
mma-figure-finishes-submission = Sumisión
mma-figure-finishes-retirement = Retirada
mma-figure-finishes-exhaustion = Agotamiento
mma-figure-finishes-doping = Dopaje
mma-figure-finishes-draw = Nulo

mma-figure-exits = Combates que eliminan a alguien
mma-figure-exits-brutal = KO brutal
mma-figure-exits-knockouts = Un KO de más

mma-figure-rounds = Cómo se ganan los asaltos
mma-figure-rounds-roll = En la tirada
mma-figure-rounds-defence = Con una defensa o una fuga
mma-figure-rounds-harmless = En la tirada, sin atacar
