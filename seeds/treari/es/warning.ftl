treari-warning-swamped = El mazo tiene { $events } sucesos y solo { $others } cartas de otro tipo,
    así que casi todos los robos traerán una ristra de sucesos. Revisa las copias de cada suceso.
