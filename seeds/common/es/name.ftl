name-empty = El nombre no puede estar vacío.
name-control = El nombre no puede llevar caracteres de control ({ $code }).
name-long = El nombre puede ocupar { $longest } letras como mucho.
name-repeated = Dos jugadores se llaman { $name }.
name-count = Este juego es para entre { $fewest } y { $most } jugadores, no { $given }.
name-unknown-level = Ese bot no existe. Los que hay son { $levels }.
name-bot = Bot { $number }
name-you = Aprendiz
