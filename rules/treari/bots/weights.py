"""The log-odds of winning that a unit of each trait adds. `make weights` prints this table.

The columns are for the next to play and for a seat that waits, with two players left, and then
with more. A card kept is one that the refill does not bring, so a poor one counts against.
"""

WEIGHTS: dict[str, tuple[float, float, float, float]] = {
    "seat": (0.203, -0.203, 0.029, -0.029),
    "lives": (0.177, 0.234, 0.677, 0.694),
    "peril": (0.405, 0.263, 0.075, -0.354),
    "attack": (0.083, 0.055, 0.009, -0.014),
    "defence": (0.063, 0.111, 0.099, 0.127),
    "bulk": (-0.121, -0.228, -0.070, -0.188),
    "weakest": (-0.032, -0.026, -0.011, -0.010),
    "strongest": (0.014, 0.018, -0.013, -0.006),
    "bolt-proof": (0.041, 0.040, 0.031, 0.030),
    "steady": (0.018, 0.018, 0.024, 0.026),
    "escorted": (0.153, 0.192, 0.120, 0.172),
    "unmatched": (0.009, 0.145, 0.066, 0.029),
    "towering": (0.175, 0.157, 0.067, 0.075),
    "colossal": (0.142, 0.146, 0.012, 0.041),
    "threat": (0.076, 0.022, 0.002, 0.005),
    "race": (0.632, 0.343, -0.019, 0.103),
    "overrun": (0.794, 0.444, 0.222, 0.173),
    "held hero": (0.049, -0.088, 0.074, 0.036),
    "held militia": (0.132, 0.044, 0.093, 0.146),
    "held weapon": (-0.198, -0.237, -0.076, 0.001),
    "held bolt": (0.002, 0.317, -0.046, 0.082),
    "held shield": (-0.108, 0.000, 0.015, 0.053),
    "held shot": (-0.121, -0.058, -0.025, 0.005),
    "held punch": (-0.144, -0.065, -0.020, 0.081),
    "held healing": (-0.194, -0.092, -0.010, 0.070),
    "best hero": (0.164, 0.141, 0.092, 0.102),
    "spare heroes": (-0.522, -0.404, -0.296, -0.219),
    "idle gear": (-0.270, -0.217, -0.097, -0.184),
    "weaponry": (0.269, 0.250, 0.123, 0.112),
    "shot's bearer": (0.084, 0.188, -0.004, 0.055),
    "bolt's prey": (0.073, 0.108, 0.022, 0.023),
    "shield's ward": (0.035, 0.047, 0.020, 0.025),
}
