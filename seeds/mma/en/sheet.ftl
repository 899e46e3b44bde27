mma-sheet-type = What sort of card it is.
mma-sheet-style = The attack's style. It has more power for a fighter with that speciality.
mma-sheet-kind = The kind of attack, which decides what stops it.
mma-sheet-zone = Where the attack has more power.
mma-sheet-value = An attack's power, or the most power that an escape can get out of.
mma-sheet-stops = The kind of attack that it stops.
