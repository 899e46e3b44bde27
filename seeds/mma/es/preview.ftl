mma-preview-at-distance = En la distancia no hay de qué fugarse.
mma-preview-own-position = La posición es tuya, así que no hay de qué fugarse.
mma-preview-stops-nothing = Aquí no puede frenar ningún ataque del mazo.
mma-preview-both-strength = Los dos lados han quemado fuerza, así que se anula.
mma-preview-both-double-fuel = Los dos lados queman dos cartas, así que se anula.
