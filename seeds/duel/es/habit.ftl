duel-habit-reckless = Abre por el medio del cuerpo y responde a cada ataque con otro, siempre que alcance.
duel-habit-timid = Defiende siempre que las reglas lo permiten, por mucho que vaya perdiendo.
duel-habit-vengeful = Si le atacan, usa el turno extra para devolver el golpe. Si muere, va siempre contra quien le mató.
duel-habit-hoarder = Usa el turno extra para salvar una parte o tener puesta una guardia, salvo que pueda rematar.
duel-habit-show-off = Usa cada turno extra para atacar otra vez, salvo que le cueste la vida.
duel-habit-stubborn = Empieza siempre por la parte más alta que quede, de la cabeza a los pies.
duel-habit-bully = Se ceba con quien tiene menos partes, y siempre contraataca a alguien más débil.
duel-habit-giant-killer = Va a por quien tiene más partes, y siempre contraataca a alguien más fuerte.
