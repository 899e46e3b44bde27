mma-stat-specialities = Wins by speciality
mma-stat-specialities-boxing = Boxing
mma-stat-specialities-muay-thai = Muay thai
mma-stat-specialities-wrestling = Wrestling
mma-stat-specialities-judo = Judo
mma-stat-specialities-jiu-jitsu = Jiu-jitsu
mma-stat-specialities-own = The list's own

mma-stat-picks = Specialities picked
mma-stat-picks-boxing = Boxing
mma-stat-picks-muay-thai = Muay thai
mma-stat-picks-wrestling = Wrestling
mma-stat-picks-judo = Judo
mma-stat-picks-jiu-jitsu = Jiu-jitsu
mma-stat-picks-own = The list's own

mma-stat-pace = Fights and refusals
mma-stat-pace-turns-per-fight = Turns per fight
mma-stat-pace-fights = Fights per match
mma-stat-pace-scoring-refusals = Refusals that score
mma-stat-pace-other-refusals = Refusals that do not

mma-stat-finishes = How fights end
mma-stat-finishes-points = On points
mma-stat-finishes-ko = KO
mma-stat-finishes-submission = Submission
mma-stat-finishes-retirement = Retirement
mma-stat-finishes-exhaustion = Out of fuel
mma-stat-finishes-doping = Doping
mma-stat-finishes-draw = Draw

mma-stat-exits = Fights that put a fighter out
mma-stat-exits-brutal = Brutal KO
mma-stat-exits-knockouts = One KO too many

mma-stat-rounds = How rounds are won
mma-stat-rounds-roll = On the roll
mma-stat-rounds-defence = By a defence or an escape
mma-stat-rounds-harmless = On the roll, with no attack

mma-stat-tests = Doping tests
mma-stat-tests-caught = Positive

mma-stat-played = Fighters who play this card, of those who hold it
mma-stat-pairs = Pairs in which this card scores or comes off
mma-stat-cards = Rounds won by whoever plays this card
