mma-word-boxing = boxeo
mma-word-muay-thai = muay thai
mma-word-wrestling = lucha
mma-word-judo = judo
mma-word-jiu-jitsu = jiu-jitsu

mma-word-strike = golpe
mma-word-takedown = derribo
mma-word-submission = sumisión

mma-word-distance = distancia
mma-word-clinch = clinch
mma-word-ground = suelo
mma-word-guard = guardia
mma-word-side-control = cien kilos
mma-word-mount = montada

mma-word-attack = ataque
mma-word-defence = defensa
mma-word-escape = fuga
mma-word-stamina = pila
mma-word-strength = fuerza
mma-word-morale = moral
mma-word-bulk = corpulencia
mma-word-physio = fisio

mma-word-attacks = ataques
mma-word-position = posición
mma-word-double-fuel = doble pila
mma-word-comeback = remontada
mma-word-specialist = especialista
mma-word-fresh-injuries = lesiones
mma-word-old-injuries = lesión previa
mma-word-technique = técnica
