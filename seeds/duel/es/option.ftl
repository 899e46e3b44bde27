duel-option-roles = Quién hace los papeles: quienes miran (players) o el azar (chance).
duel-option-sealed_sides = Una moneda decide de quién es el par, después de hablar Resolo.
duel-option-numbers_above = Los números de Alma fría tienen que ser mayores que este.
duel-option-most_digits = Máximo de cifras de cada número de Alma fría.
duel-option-chance_digits = Máximo de cifras de cada número que dice el azar.
