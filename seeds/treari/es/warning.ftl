treari-warning-swamped = El mazo tiene { $events } sucesos y solo { $others } cartas de otro tipo,
    así que casi todos los robos traerán una ristra de sucesos. Revisa las copias de cada suceso.
treari-warning-no-omens = Quien caiga no tendrá nada que elegir: al mazo le hacen falta dos sucesos
    distintos que traten igual a todo el mundo.
