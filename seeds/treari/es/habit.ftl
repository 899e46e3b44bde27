treari-habit-reckless = Ataca cada turno con todo, directo a tus vidas, sin mirar quién puede bloquear.
treari-habit-timid = Solo ataca un campo vacío, o con dos combatientes más de los que tienes en pie.
treari-habit-vengeful = Guarda cada Rayo y cada Puñetazo para quien se atreva a atacarle.
treari-habit-hoarder = No suelta su último Rayo ni su último Escudo hasta que le quedan tres vidas.
treari-habit-show-off = Siempre saca al héroe más fuerte, y carga a su estrella de armas, robots y Balazos.
treari-habit-stubborn = Va a por quien juega después, manda al primer atacante contra sus vidas y nunca se echa atrás.
treari-habit-bully = Ataca a quien tiene menos vidas, y da sus Puñetazos al combatiente más débil.
treari-habit-giant-killer = Ataca a quien va ganando, y sacrifica un héroe con tal de tumbar al combatiente más fuerte.
