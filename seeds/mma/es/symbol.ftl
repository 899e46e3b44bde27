mma-symbol-prestige = Prestigio ★
mma-symbol-prestige-text =
    Gana quien llegue a { $prestige_to_win }. Se consigue ganando combates, cuando te rechazan un
    desafío y canjeando moral.
mma-symbol-injury = Lesiones ✚
mma-symbol-injury-text =
    Cada una resta { $fresh_injury_penalty } en el combate en que la sufres, y
    { $old_injury_penalty } en los siguientes. Llegar a { $ko_injuries } es un KO.
mma-symbol-knockout = KO en contra
mma-symbol-knockout-text =
    Perder un asalto por { $ko_margin } es un KO. Con { $career_kos } quedas fuera de la partida, y
    también con uno por { $brutal_margin }.
mma-symbol-fan = Una mano
mma-symbol-fan-text =
    El abanico solo sugiere su tamaño. Para saber quién pasa de { $hand_limit } cartas, sigue los
    robos (+) y los descartes (−). Los del último turno de cada cual están a sus pies.
mma-symbol-deck = El mazo
mma-symbol-deck-text =
    De él se roba a ciegas. Cuando se acaba, se baraja el cesto para hacer otro.
mma-symbol-basket = El cesto
mma-symbol-basket-text =
    Aquí caen los descartes. La carta de encima está boca arriba y se puede robar.
mma-symbol-rounds = Asaltos ganados
mma-symbol-rounds-text = Quien llegue a { $rounds_to_win } gana el combate a los puntos.
mma-symbol-stakes = Lo que está en juego
mma-symbol-stakes-text =
    Lo que gana si vence, y lo que pierde por KO o retirada. Quien lleva mucha ventaja arriesga más.
mma-symbol-dice = La tirada
mma-symbol-dice-text =
    Cada cual suma sus modificadores a sus dados. El total más alto gana el asalto, y un empate se
    repite.
mma-symbol-attacks = Ataques
mma-symbol-attacks-text = { $attacks_score ->
        [values] Cada ataque suma su potencia.
       *[wins] Cada ataque suma { $attack_score }, salvo que choque con otro igual o más potente.
    }
mma-symbol-position = Posición
mma-symbol-position-text =
    La elige quien ganó el último asalto, y suma { $clinch_bonus } en el clinch, { $guard_bonus } en
    guardia, { $side_control_bonus } en 100 kilos o { $mount_bonus } en montada.
mma-symbol-strength = Fuerza
mma-symbol-strength-text =
    +{ $strength_bonus } desde el asalto en que la quemas. Cuando la han quemado los dos, se anula.
mma-symbol-double-fuel = Doble pila
mma-symbol-double-fuel-text =
    +{ $double_fuel_bonus } por quemar más cartas de combustible que tu rival en este asalto.
mma-symbol-comeback = Remontada
mma-symbol-comeback-text = +{ $comeback_bonus } en el asalto que sigue a igualar el combate.
mma-symbol-specialist = Especialista
mma-symbol-specialist-text =
    +{ $specialist_bonus } si la tríada rival lleva un ataque de tu especialidad.
