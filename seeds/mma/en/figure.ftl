mma-figure-fights-won = Fights won
mma-figure-knockouts = Won by KO
mma-figure-rounds-won = Rounds won
mma-figure-defences = Won by defence
mma-figure-refusals = Fights refused

mma-figure-specialities = Wins by speciality
mma-figure-specialities-boxing = Boxing
mma-figure-specialities-muay-thai = Muay thai
mma-figure-specialities-wrestling = Wrestling
mma-figure-specialities-judo = Judo
mma-figure-specialities-jiu-jitsu = Jiu-jitsu

mma-figure-picks = Specialities picked
mma-figure-picks-boxing = Boxing
mma-figure-picks-muay-thai = Muay thai
mma-figure-picks-wrestling = Wrestling
mma-figure-picks-judo = Judo
mma-figure-picks-jiu-jitsu = Jiu-jitsu

mma-figure-pace = Fights and refusals
mma-figure-pace-turns-per-fight = Turns per fight
mma-figure-pace-fights = Fights per match
mma-figure-pace-scoring-refusals = Refusals that score
mma-figure-pace-other-refusals = Refusals that do not

mma-figure-finishes = How fights end
mma-figure-finishes-points = On points
mma-figure-finishes-ko = KO
mma-figure-finishes-submission = Submission
mma-figure-finishes-retirement = Retirement
mma-figure-finishes-exhaustion = Out of fuel
mma-figure-finishes-doping = Doping
mma-figure-finishes-draw = Draw

mma-figure-exits = Fights that put a fighter out
mma-figure-exits-brutal = Brutal KO
mma-figure-exits-knockouts = One KO too many

mma-figure-rounds = How rounds are won
mma-figure-rounds-roll = On the roll
mma-figure-rounds-defence = By a defence or an escape
mma-figure-rounds-harmless = On the roll, with no attack
