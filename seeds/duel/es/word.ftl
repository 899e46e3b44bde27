duel-word-head = cabeza
duel-word-arms = brazos
duel-word-legs = piernas
duel-word-centre = centro
duel-word-feet = pies

# Dentro de una frase, y nunca tras «a» o «de».
duel-word-the-head = la cabeza
duel-word-the-arms = los brazos
duel-word-the-legs = las piernas
duel-word-the-centre = el centro
duel-word-the-feet = los pies

duel-word-alma-fria = Alma fría
duel-word-enigma = Enigma
duel-word-resolo = Resolo

duel-word-add = sumar
duel-word-subtract = restar
duel-word-multiply = multiplicar
duel-word-divide = dividir
duel-word-even = par
duel-word-odd = impar

duel-word-exact = { $terms } = { $result }
duel-word-rounded = { $terms } = { $units },{ $decimals }, que sube a { $result }
