mma-habit-reckless = Pelea aunque tenga lesiones o le falten fuerzas, y en el primer asalto solo ataca.
mma-habit-timid = Nunca desafía a quien tiene más prestigio, y abre con una defensa siempre que la tiene.
mma-habit-vengeful = Devuelve el desafío a quien acaba de ganarle, y tras perder un asalto solo ataca.
mma-habit-hoarder = Quema una sola carta en el primer asalto, y odia descartar aunque se pase del límite.
mma-habit-show-off = Siempre abre con su mayor ataque, aunque sea de tu especialidad.
mma-habit-stubborn = Siempre lleva el combate al clinch, aunque pueda elegir algo mejor.
mma-habit-bully = La toma con quien tiene menos prestigio, y abre con un golpe si va por delante.
mma-habit-giant-killer = Va a por quien tiene más prestigio, y abre con un derribo si va por detrás.
