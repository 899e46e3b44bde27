mma-sheet-type = Qué tipo de carta es.
mma-sheet-style = El estilo del ataque. Tiene más potencia si es la especialidad de quien lo juega.
mma-sheet-kind = La clase de ataque, que decide qué defensa lo detiene.
mma-sheet-zone = Dónde tiene más potencia el ataque.
mma-sheet-value = La potencia de un ataque, o la mayor de la que sale una fuga.
mma-sheet-stops = La clase de ataque que detiene.
