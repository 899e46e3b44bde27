# Hagan lo que hagan los bots, quien aprende ataca, ve una cuenta y ve llegar los golpes. Por eso
# esas lecciones llevan todas las reglas, y las demás solo dicen qué hacer.
duel-guide-welcome = Cada cuerpo tiene cinco partes. Con las cinco heridas mueres, y gana quien quede
    en pie. Este duelo corto acaba tras { $max_laps } vueltas: ganará quien conserve más partes.
duel-guide-attack = Apunta a una parte, con las flechas y Enter o escribiendo «atacar cabeza». Tu
    rival puede defenderla, y para el golpe, o contraatacar, y quedan los dos ataques en el aire.
duel-guide-answer = Ahora te atacan a ti. Debajo de los botones lees qué pasaría con cada respuesta.
duel-guide-sum = Tras cada respuesta viene la cuenta. Alma fría dice dos números, y Enigma, una
    operación. Resolo los trocea y opera. Si sale par, quien atacó gana un turno extra; si sale
    impar, su rival. Sirve para atacar sin respuesta o ponerse una guardia.
duel-guide-extra = El turno extra es tuyo. Una guardia detiene un ataque, incluso uno que ya esté en
    el aire. Después llegan todos los ataques.
duel-guide-landing = Los ataques llegan de uno en uno, en el orden en que se dijeron. Una parte
    herida queda vendada, y no se vuelve a atacar.
duel-guide-roles = No estás en este lance, así que te toca un papel en la cuenta. El azar hace los
    que sobren. Los papeles van rotando solos.
duel-guide-alma-fria = Alma fría escribe dos números enteros mayores que { $numbers_above }. Quedan
    ocultos hasta que Enigma elige la operación.
duel-guide-enigma = Enigma elige la operación sin ver los números.
duel-guide-resolo = Resolo usa cada cifra una vez, en dos trozos o más. Al sumar, 111 y 20 pueden ser
    «111 20», que da impar, o «1 11 2 0», que da par. Tú eliges a quién ayudas.
duel-guide-recap = Ese es todo el juego: ataque, respuesta, cuenta, turno extra, y llegan los golpes.
    Los muertos siguen jugando: eligen papel antes que nadie, y haciendo de Resolo pueden vengarse.
