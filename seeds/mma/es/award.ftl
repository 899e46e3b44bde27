mma-award-cheats-caught = Ojo de lince: { $player } destapó { $count ->
        [one] un dopaje
       *[other] { $count } dopajes
    }.
mma-award-comebacks = Nunca se rinde: { $player } ganó { $count ->
        [one] un combate
       *[other] { $count } combates
    } tras perder el primer asalto.
mma-award-hardest-blow = El golpe de la noche: { $player } le ganó un asalto a { $rival } por { $margin }.
mma-award-knockouts = Mano de piedra: { $player } ganó { $count ->
        [one] un combate
       *[other] { $count } combates
    } por KO o sumisión.
mma-award-defences = El muro: { $player } ganó { $count } asaltos con una defensa o una fuga.
mma-award-cards-taken = Coleccionista: { $player } les quitó { $count } cartas a sus rivales.
mma-award-injuries = Abono en la enfermería: { $player } sufrió { $count } lesiones.
mma-award-refusals = Hoy no: { $player } rechazó { $count } combates.
