"""What the program remembers between evenings."""

from dataclasses import dataclass

from seeds.catalog import LANGUAGES

THEME_NAMES = ("dark", "light", "contrast", "terminal")
PAPERS = ("a4", "letter")
BOT_PAUSES = {"slow": 1.8, "normal": 1.0, "fast": 0.35, "instant": 0.0}  # Seconds a move.
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "language": LANGUAGES,
    "theme": THEME_NAMES,
    "animations": (True, False),
    "bot_pace": tuple(BOT_PAUSES),
    "table_talk": (True, False),
}


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the system.
    theme: str = "dark"
    animations: bool = True
    bot_pace: str = "normal"
    table_talk: bool = True
    players: tuple[str, ...] = ()  # The last table, as `--players` writes it.
    climber: str = ""  # Who plays the circuit, if not the first person of that table.

    @property
    def bot_pause(self) -> float:
        return BOT_PAUSES[self.bot_pace]
