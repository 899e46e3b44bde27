"""MMA: two to six fighters race for prestige, with secret triads of techniques and a die each."""
