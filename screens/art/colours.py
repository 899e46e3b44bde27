"""The colours of pictures, as "#rrggbb". They are the same in every theme."""

from functools import lru_cache

NIGHT, SNOW, GOLD, BLOOD, STEEL = "#14151b", "#efeadd", "#f6c445", "#d8322c", "#8f93a3"
# By seat. They stay apart in 256 colours.
SEAT_COLOURS = (
    "#f2564d", "#579fff", "#5fcf6f", "#f6c445", "#c58cff", "#45d6cf", "#ff9a45", "#ff8fc8",
)  # fmt: skip
SKINS = ("#e8ae84", "#b07850", "#f2c9a4", "#8a5a3a", "#d89a6a", "#6e452c", "#edbd95", "#c08858")
HAIRS = ("#4a2a1c", "#1a1a1e", "#d9a63c", "#23181a", "#a8431f", "#d8d8de", "#2c2440", "#5c4020")


@lru_cache(maxsize=8192)
def mix(one: str, other: str, share: float) -> str:
    """`one`, moved that share of the way to `other`."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#000000", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#ffffff", share)


def greyed(colour: str) -> str:
    level = 24 + sum(bytes.fromhex(colour[1:])) // 7
    return "#" + bytes((level, level, level + 4)).hex()
