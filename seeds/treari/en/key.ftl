treari-key-attack = a
treari-key-attack-second = d
treari-key-attack-third = f
treari-key-everyone = x
treari-key-end-turn = e
treari-key-see-hand = v
treari-key-pass = n
