mma-symbol-prestige = Prestigio ★
mma-symbol-prestige-text =
    Gana quien llegue a { $prestige_to_win }. Se consigue ganando combates, cuando te rechazan un
    desafío y canjeando moral.
mma-symbol-injury = Lesiones
mma-symbol-injury-text =
    Cada una resta { $fresh_injury_penalty } en el combate en que la sufres, y
    { $old_injury_penalty } en los siguientes. Llegar a { $ko_injuries } es un KO.
mma-symbol-knockout = KO en contra
mma-symbol-knockout-text =
    Perder un asalto por { $ko_margin } es un KO. Con { $career_kos } quedas fuera de la partida, y
    también con uno por { $brutal_margin }.
mma-symbol-basket = El cesto
mma-symbol-basket-text =
    Aquí caen los descartes. La carta de encima está boca arriba y se puede robar.
mma-symbol-stakes = Lo que está en juego
mma-symbol-stakes-text =
    Lo que gana si vence, y lo que pierde por KO o retirada. Quien lleva mucha ventaja arriesga más.
