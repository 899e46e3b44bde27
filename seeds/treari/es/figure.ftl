treari-figure-fielded = Combatientes sacados
treari-figure-taken = Vidas quitadas en ataques
treari-figure-combats = Combates ganados
treari-figure-defences = Bloqueos y Escudos
treari-figure-knockouts = Rivales eliminados
