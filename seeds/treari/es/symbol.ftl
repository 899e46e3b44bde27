treari-symbol-stunned = Grogui
treari-symbol-stunned-text = No puede atacar ni bloquear hasta que su dueño termine un turno. Sí se
    le puede atacar.
treari-symbol-waiting = Acaba de llegar
treari-symbol-waiting-text = No puede atacar hasta el próximo turno de su dueño. Sí puede bloquear.
