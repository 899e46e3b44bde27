duel-hint-open = Ataca { $part } o cualquier otra parte, mejor sin guardia.
duel-hint-leader = Ataca { $part } de { $rival }: ningún rival tiene más partes sanas.
duel-hint-defend-crowd = Defiende: intercambiar golpes solo beneficia a quienes miran.
duel-hint-defend-weak = Defiende: no te puedes permitir un intercambio de golpes.
duel-hint-trade = Contraataca en { $part }: te puedes permitir el intercambio.
duel-hint-finish = Ataca { $part }: { $rival } no sobrevivirá.
duel-hint-press = Ataca { $part }: { $rival } no puede responder.
duel-hint-guard = Protégete { $part }: vas muy por detrás, y una guardia te da tiempo.

duel-hint-resolo = Haz de Resolo, que tiene la última palabra sobre el turno extra.
duel-hint-enigma = Haz de Enigma: la operación puede quitarle opciones a Resolo.
duel-hint-stand-aside = Pasa: solo queda Alma fría, y sus números rara vez deciden.
duel-hint-sealed = Déjalo al azar: con los bandos sellados decide la moneda.
duel-hint-numbers = Déjalo al azar, o di los dos números que quieras.
duel-hint-no-choice = Usa los trozos preparados: solo sale una paridad.
duel-hint-no-favourite = Déjalo al azar: nadie lleva mucha ventaja.
duel-hint-parity = Haz que salga { $parity }: { $why }

# Por qué quien mira quiere que alguien pierda el lance.
duel-hint-revenge = fue { $foe } quien te mató.
duel-hint-stronger = { $foe } lleva mucha ventaja.
duel-hint-level = van a la par, así que bien puedes ir contra { $foe }.
duel-hint-guard-now = Protégete { $part }: así paras el ataque que está en el aire.
duel-hint-heal = Cúrate { $part }: ahora te hace más falta una parte que un golpe.
duel-hint-break-guard = Ataca { $part }: no herirás a { $rival }, pero le quitas la guardia.
duel-hint-doomed = Nada te salva del ataque de { $rival }: da igual lo que hagas.
duel-hint-defend-lead = Defiende: el lance se acaba y conservas tu ventaja.
duel-hint-must-trade = Contraataca en { $part }: no vas en cabeza, y defendiendo no ganas nada.
duel-hint-press-on = Sigue: aguantas al menos tantos golpes como tu rival.
duel-hint-press-on-first = Sigue: tu ataque llega antes, y a { $rival } le queda una sola parte.
duel-hint-role-sealed = Haz de { $role }, por gusto: con los bandos sellados decide la moneda.
duel-hint-multiply = Di multiplicar, que tira a par: { $why }
duel-hint-divide = Di dividir, que le da opciones al impar: { $why }

# Con las reglas de la casa.
duel-hint-no-answer = Ataca { $part } de { $rival }: no puede defenderse ni contraatacar.
duel-hint-no-counter = Ataca { $part } de { $rival }: desde ahí no te llega ningún contraataque.
duel-hint-no-defence = Ataca { $part } de { $rival }, que no tiene defensa. Cuenta con un contraataque.
duel-hint-tire = Ataca { $part } de { $rival }: si se defiende, se queda sin aliento.
duel-hint-only-defence = Defiende: con un contraataque no llegas a ninguna parte.
duel-hint-only-counter = Contraataca en { $part }: esta vez no puedes defender.
duel-hint-defend-for-now = Defiende: te quedas sin aliento, pero intercambiar golpes no pinta mejor.
duel-hint-keep-breath = Contraataca en { $part } y guárdate la defensa para el próximo ataque.
duel-hint-block = Bloquea: así salvas { $part }.
duel-hint-block-and-finish = Bloquea: tu ataque en el aire basta para acabar con { $rival }.
duel-hint-role-vote = Haz de { $role }: cada papel tiene un voto para el turno extra.
duel-hint-vote-alma-fria = Empieza por un número { $parity }, que es tu voto: { $why }
duel-hint-vote-enigma = Di { $operation }, que cuenta como voto { $parity }: { $why }
