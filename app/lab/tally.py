"""Running totals of matches, and the intervals that follow from them."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from rules.core.phrase import Named
from rules.core.stats import Stat

CONFIDENCE = 0.95
RowKey = tuple[str, str | Named]


def z_for(comparisons: int = 1) -> float:
    """Standard errors to clear, so that chance alone clears none of them 19 times in 20."""
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / (2 * comparisons))


@dataclass
class Ratio:
    """Parts over wholes. The match is the unit of chance, since its fights are not independent.

    Only whole numbers are added, so the result is the same however the work was split.
    """

    percent: bool = True
    matches: int = 0
    parts: int = 0
    wholes: int = 0
    parts_squared: int = 0
    wholes_squared: int = 0
    products: int = 0

    @classmethod
    def of(cls, count: int, matches: int) -> "Ratio":
        """Something that a match has or has not."""
        return cls(True, matches, count, matches, count, matches, count)

    def add(self, part: int, whole: int) -> None:
        self.matches += whole > 0
        self.parts += part
        self.wholes += whole
        self.parts_squared += part * part
        self.wholes_squared += whole * whole
        self.products += part * whole

    def __add__(self, other: "Ratio") -> "Ratio":
        return Ratio(
            self.percent,
            self.matches + other.matches,
            self.parts + other.parts,
            self.wholes + other.wholes,
            self.parts_squared + other.parts_squared,
            self.wholes_squared + other.wholes_squared,
            self.products + other.products,
        )

    @property
    def value(self) -> float:
        return self.parts / self.wholes if self.wholes else 0.0

    @property
    def variance(self) -> float:
        """Of `value`, by the delta method."""
        if self.matches < 2:
            return 0.0
        value = self.value
        spread = self.parts_squared - 2 * value * self.products + value**2 * self.wholes_squared
        return max(0.0, spread) / self.wholes**2 * self.matches / (self.matches - 1)

    def interval(self, comparisons: int = 1) -> tuple[float, float]:
        """Wilson's for a share, which holds near 0% and 100%; the normal one for an average."""
        value, z = self.value, z_for(comparisons)
        if not (self.percent and 0 <= value <= 1):
            return value - z * sqrt(self.variance), value + z * sqrt(self.variance)
        spread = value * (1 - value)
        trials = spread / self.variance if spread and self.variance else max(1, self.matches)
        centre = value + z**2 / (2 * trials)
        reach = z * sqrt(spread / trials + z**2 / (4 * trials**2))
        scale = 1 + z**2 / trials
        return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)

    def differs_from(self, other: "Ratio", comparisons: int) -> bool:
        if min(self.matches, other.matches) < 2:
            return False
        error = sqrt(self._cautious_variance() + other._cautious_variance())
        return abs(self.value - other.value) > z_for(comparisons) * error

    def times_more_to_tell(self, gap: float, comparisons: int = 1) -> float:
        """How many times today's matches would show a share that is this far from its due."""
        return (z_for(comparisons) / gap) ** 2 * self._cautious_variance()

    def stands_apart_from(self, due: float, comparisons: int) -> bool:
        low, high = self.interval(comparisons)
        return self.matches > 1 and not low <= due <= high

    def _cautious_variance(self) -> float:
        low, high = self.interval()
        return ((high - low) / (2 * z_for())) ** 2


@dataclass(frozen=True)
class Result:
    """What the lab keeps of one match."""

    winners: tuple[int, ...]
    players: tuple[int, ...]  # Who sat in each seat, by their place on the command line.
    ending: str
    laps: int
    decisions: int
    figures: tuple[Stat, ...]


@dataclass
class Tally:
    seats: int
    games: int = 0
    draws: int = 0
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_player: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    laps: Counter[int] = field(default_factory=Counter)
    mean_laps: Ratio = field(default_factory=lambda: Ratio(percent=False))
    mean_decisions: Ratio = field(default_factory=lambda: Ratio(percent=False))
    figures: dict[RowKey, Ratio] = field(default_factory=dict)

    def add(self, result: Result) -> None:
        self.games += 1
        self.endings[result.ending] += 1
        self.laps[result.laps] += 1
        self.mean_laps.add(result.laps, 1)
        self.mean_decisions.add(result.decisions, 1)
        match result.winners:
            case (winner,):
                self.wins_by_seat[winner] += 1
                self.wins_by_player[result.players[winner]] += 1
            case _:
                self.draws += 1
        parts: Counter[RowKey] = Counter()
        wholes: Counter[RowKey] = Counter()
        for table, row, part, whole, percent in result.figures:
            self.figures.setdefault((table, row), Ratio(percent))
            parts[table, row] += part
            wholes[table, row] += whole
        for key, whole in wholes.items():
            self.figures[key].add(parts[key], whole)

    def __add__(self, later: "Tally") -> "Tally":
        figures = dict(self.figures)
        for key, ratio in later.figures.items():
            figures[key] = figures[key] + ratio if key in figures else ratio
        return Tally(
            self.seats,
            self.games + later.games,
            self.draws + later.draws,
            self.wins_by_seat + later.wins_by_seat,
            self.wins_by_player + later.wins_by_player,
            self.endings + later.endings,
            self.laps + later.laps,
            self.mean_laps + later.mean_laps,
            self.mean_decisions + later.mean_decisions,
            figures,
        )

    def share(self, count: int) -> Ratio:
        """Of the matches."""
        return Ratio.of(count, self.games)

    @property
    def median_laps(self) -> int:
        """The upper one, if the matches are even."""
        shorter = 0
        for laps in sorted(self.laps):
            shorter += self.laps[laps]
            if 2 * shorter > self.games:
                return laps
        return 0
