duel-hint-open = Ataca { $part } o cualquier otra parte, mejor sin guardia.
duel-hint-leader = Ataca { $part } de { $rival }: ningún rival tiene más partes sanas.
duel-hint-defend-crowd = Defiende: intercambiar golpes solo beneficia a quienes miran.
duel-hint-defend-weak = Defiende: no te puedes permitir un intercambio de golpes.
duel-hint-trade = Contraataca en { $part }: te puedes permitir el intercambio.
duel-hint-finish = Ataca { $part }: { $rival } no sobrevivirá.
duel-hint-press = Ataca { $part }: { $rival } no puede responder.
duel-hint-guard = Protégete { $part }: ahora vale más que un golpe.

duel-hint-resolo = Haz de Resolo, que tiene la última palabra sobre el turno extra.
duel-hint-enigma = Haz de Enigma: la operación puede quitarle opciones a Resolo.
duel-hint-stand-aside = Pasa: Resolo y Enigma ya están cogidos.
duel-hint-sealed = Déjalo al azar: con los bandos sellados decide la moneda.
duel-hint-numbers = Déjalo al azar, o di los dos números que quieras.
duel-hint-no-choice = Usa los trozos preparados: solo sale una paridad.
duel-hint-no-favourite = Déjalo al azar: nadie lleva mucha ventaja.
duel-hint-operation = Di { $operation }, que tira a { $parity }: { $why }
duel-hint-parity = Haz que salga { $parity }: { $why }

# Por qué quien mira quiere que alguien pierda el lance.
duel-hint-revenge = fue { $foe } quien te mató.
duel-hint-stronger = { $foe } lleva mucha ventaja.
duel-hint-level = van a la par, así que bien puedes ir contra { $foe }.
