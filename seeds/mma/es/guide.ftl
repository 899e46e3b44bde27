mma-guide-welcome =
    ¡A la jaula! Se pelea por prestigio (★). Empiezas con { $starting_prestige } y aquí se gana con { $prestige_to_win }, así que
    basta un combate. En cada decisión verás una pista, y con Enter la sigues.
mma-guide-speciality =
    Abajo tienes tus cartas. Cada ataque dice su tipo, su potencia y su estilo. Elige un estilo como
    especialidad: sus ataques tendrán +{ $speciality_bonus } de potencia.
mma-guide-draw =
    El turno empieza robando. Tener más de { $hand_limit } cartas es dopaje: mejora tus dados, pero quien
    lleve la cuenta puede pedirte un control.
mma-guide-challenge =
    El prestigio se gana desafiando, y con eso acaba tu turno. En cada esquina ves lo que cada cual
    puede ganar o perder. Si tu rival rechaza, ganas { $refusal_prestige } ★.
mma-guide-commit =
    Vence quien gane { $rounds_to_win } asaltos. Para cada uno eliges en secreto una tríada: hasta { $triad_size } cartas en
    orden. Tu primera se cruza con la primera de tu rival, y así con las demás.
mma-guide-kinds =
    Hay tres tipos de ataque, cada uno con su defensa. Bloqueo frena los golpes; Sprawl, los
    derribos; y Postura firme, las sumisiones. La defensa que acierta gana el asalto en el acto.
mma-guide-fuel =
    Las cartas amarillas son combustible. Si quemas más que tu rival en un asalto, sumas
    +{ $double_fuel_bonus } al dado. Ya tienes un plan: pelea con él o cámbialo con las letras de las cartas.
mma-guide-pair =
    Las cartas se destapan por parejas. Un ataque suma +{ $attack_score } salvo que se cruce con su defensa o
    con un ataque igual o más potente.
mma-guide-roll =
    Ninguna defensa ha acertado, así que cada cual tira un dado y suma lo que dice su línea. La
    diferencia es el margen: cada { $injury_margin } puntos causan una lesión, y { $ko_margin } son un KO.
mma-guide-defence =
    Esa carta ha dado con el ataque que esperaba. El asalto acaba ahí, sin dados ni lesiones, y la
    carta se gasta.
mma-guide-position =
    Quien gana el asalto elige dónde se pelea el siguiente, y allí suma al dado. Un margen mayor abre
    mejores posiciones. Su rival ya puede usar una fuga.
mma-guide-scouting =
    En la esquina de tu rival ves las cartas que se le conocen. Pon una defensa donde esperes el
    ataque que frena.
mma-guide-recap =
    Ese es el juego: roba, desafía y adivina la tríada rival. Una partida de verdad tiene varios
    combates, así que cúrate entre uno y otro. La tecla ? abre las reglas.
