mma-preview-at-distance = En la distancia no hay de qué fugarse.
mma-preview-own-position = La posición es tuya, así que no hay de qué fugarse.
mma-preview-stops-nothing = Aquí no puede frenar ningún ataque del mazo.
