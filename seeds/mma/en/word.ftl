mma-word-boxing = boxing
mma-word-muay-thai = muay thai
mma-word-wrestling = wrestling
mma-word-judo = judo
mma-word-jiu-jitsu = jiu-jitsu

mma-word-strike = strike
mma-word-takedown = takedown
mma-word-submission = submission

mma-word-distance = distance
mma-word-clinch = clinch
mma-word-ground = ground
mma-word-guard = guard
mma-word-side-control = side control
mma-word-mount = mount

mma-word-attack = attack
mma-word-defence = defence
mma-word-escape = escape
mma-word-stamina = stamina
mma-word-strength = strength
mma-word-morale = morale
mma-word-bulk = bulk
mma-word-physio = physio

mma-word-attacks = attacks
mma-word-position = position
mma-word-double-fuel = double stamina
mma-word-comeback = comeback
mma-word-specialist = specialist
mma-word-fresh-injuries = injuries
mma-word-old-injuries = old injuries
mma-word-technique = technique
