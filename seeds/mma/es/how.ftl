mma-how-1-title = La idea
mma-how-1 =
    Sois luchadores, y se corona quien llega antes a { $prestige_to_win } de prestigio (★). Se gana
    desafiando a los demás y venciendo. Un combate es un juego de adivinar con dados: esconde las
    cartas justas en el orden justo.

mma-how-2-title = Tu turno
mma-how-2 =
    Roba una carta si quieres. Luego puedes descartar al cesto, curarte una lesión (sacrificando una
    carta o tirando con corpulencia) o
    canjear { $morale_per_trade } de moral por { $trade_prestige } ★. Acaba desafiando a alguien, o
    sin más. Si rechaza, sueles ganar { $refusal_prestige } ★. Una vuelta es un turno de cada cual.

mma-how-3-title = Un asalto
mma-how-3 =
    Cada cual elige en secreto qué combustible quema y una tríada: hasta { $triad_size } cartas en
    orden. Un ataque es un golpe, un derribo o una sumisión, y tiene potencia y estilo: "golpe 2 ·
    boxeo". La posición y tu especialidad le suman potencia. Las tríadas se destapan por parejas. Una defensa que da con el tipo de ataque que frena
    gana el asalto en el acto, igual que una fuga, si domina el rival, ante un ataque lo bastante
    flojo. Si no, puntúa el ataque más
    potente de cada pareja, y los dos tiran un dado y suman sus puntos y bonificaciones. La diferencia
    es el margen. Quien gana se lleva una carta de la otra tríada y elige dónde se pelea el siguiente
    asalto.
    Quemar dos cartas de combustible contra una suma { $double_fuel_bonus } a tu tirada, y si solo tú has
    quemado fuerza en este combate, sumas { $strength_bonus }.

mma-how-4-title = Un ejemplo
mma-how-4 =
    Con las reglas estándar. Ana (muay thai) y Luis (judo) queman una pila cada uno, a distancia.
    • La Patada alta de Ana tiene potencia 5: 3, +1 a distancia, +1 por especialidad. Supera al
    Directo de Luis, de potencia 3, y puntúa.
    • Su Jab choca con el Jab de él. Los dos tienen potencia 2, y ninguno puntúa.
    • Su Bloqueo frena golpes, pero le llega un derribo: la Entrada a dos piernas de Luis puntúa.
    • Ana saca 5 + 1 = 6 y Luis, 2 + 1 = 3. Ella gana por 3, y él sufre una lesión. Con el Bloqueo
    en primer lugar, habría frenado el Directo y ganado sin dados.

mma-how-5-title = Ganar un combate
mma-how-5 =
    Con { $rounds_to_win } asaltos vences a los puntos y ganas { $win_prestige } ★. Ganar un asalto
    por { $ko_margin } o más es un KO: ganas más, y tu rival pierde prestigio. Cada
    { $injury_margin } puntos de margen causan una lesión, que resta en las tiradas hasta que se
    cura. Con { $career_kos } KO quedas fuera de la partida.

mma-how-6-title = Dopaje
mma-how-6 =
    Tener más de { $hand_limit } cartas es trampa, y el juego te deja. Quien lleve la cuenta puede
    pedir un control: la trampa cuesta cartas o el combate, y acusar en falso, { $clean_test_cost }
    ★.

mma-how-keys-title = Desde la grada
mma-how-keys =
    Si no peleas, pulsa tu número cuando no haya una mano abierta para apostar por alguien, y otra
    vez para cambiar. Las apuestas se cierran con el segundo asalto, y hay premio para quien más
    acierte.
