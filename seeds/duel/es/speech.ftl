# Qué decir en cada fase.
duel-speech-say-attack = Di qué parte atacas, como en «atacar cabeza».
duel-speech-say-answer = Di «defender» o contraataca, como en «atacar pies».
duel-speech-say-roles = Di «Alma fría», «Enigma», «Resolo» o «paso».
duel-speech-say-alma-fria = Escribe dos números en cifras, como «111 20», o «azar».
duel-speech-say-enigma = Di sumar, restar, multiplicar o dividir, o su signo.
duel-speech-say-resolo = Escribe los trozos en cifras, como «1 11 2 0».
duel-speech-say-extra = Di «atacar» o «defender», y una parte.

duel-speech-too-long = Es demasiado largo: una jugada cabe en { $longest } caracteres.
duel-speech-unknown = No entiendo «{ $word }». { $expected }
duel-speech-misspelt = No entiendo «{ $word }». ¿Querías decir «{ $guess }»?
duel-speech-out-of-place = «{ $word }» no encaja aquí. { $expected }

duel-speech-which-verb = ¿Atacar o defender? Di cuál de las dos.
duel-speech-which-part = ¿Qué parte? Cabeza, brazos, piernas, centro o pies.
duel-speech-which-rival = ¿A quién atacas? Añade su nombre o su número de asiento.
duel-speech-shared-name = Ese nombre vale para varias personas. Usa el número de asiento.
duel-speech-two-verbs = O atacas o defiendes, pero no las dos cosas.
duel-speech-two-parts = Di solo una parte.
duel-speech-two-rivals = Nombra solo a una persona.
duel-speech-two-roles = Elige solo un papel.
duel-speech-two-operations = Di solo una operación.
duel-speech-two-parities = O par o impar, pero no los dos.

duel-speech-two-whole-numbers = Hacen falta justo dos números, sin decimales.
duel-speech-negative-piece = Un trozo no puede ser negativo: los signos van entre los trozos.
duel-speech-decimal-piece = Los trozos no llevan decimales. Sepáralos todos de la misma forma.
duel-speech-brackets = Sin paréntesis entre los trozos: se opera de izquierda a derecha.
duel-speech-say-counter = Di «defender» o «sigo».
duel-speech-wait = «{ $words }» tiene que esperar: antes hay que ver qué sale de lo anterior.
duel-speech-for-bot = «{ $words }» le tocaría decirlo a { $player }, y los bots hablan por sí mismos.
duel-speech-later-say = Después habla { $player }. { $reason }
