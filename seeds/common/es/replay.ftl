replay-step = Repetición { $step }/{ $steps }
replay-unfinished = La partida no ha terminado, así que solo se muestra lo público.
replay-other-version = Esta partida se jugó con las reglas de otra versión: el diario está completo, pero solo se puede dibujar la mesa final.
