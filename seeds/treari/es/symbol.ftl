treari-symbol-stunned = Grogui
treari-symbol-stunned-text = No puede atacar ni bloquear hasta que su dueño termine un turno. Sí se
    le puede atacar.
treari-symbol-waiting = Acaba de llegar
treari-symbol-waiting-text = No puede atacar hasta el próximo turno de su dueño. Sí puede bloquear.
treari-symbol-militia = ■ es una milicia que moriría en su lugar.
treari-symbol-weapon = † es un arma, que se pierde si muere.
treari-symbol-turn = ★ señala de quién es el turno.
treari-symbol-only-as-target = ◇ significa «preguntadme solo si soy el objetivo».
treari-symbol-dice = Los dados son las vidas. El que llega a 0 ya no vuelve.
treari-symbol-piles-text = Cuando el mazo se acaba, los descartes se barajan y forman otro.
