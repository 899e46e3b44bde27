treari-key-attack = a
treari-key-attack-second = d
treari-key-attack-third = f
treari-key-everyone = x
treari-key-end-turn = t
treari-key-see-hand = v
treari-key-pass = n
