"""Starting a match for whoever has something to learn: the guided games, and a briefing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import seeds
from app.menus.people import ask_who
from app.menus.sheet import FAINT, TITLE, Front, Line, Sheet
from app.players import spare_name
from rules import GAMES
from rules.core.match import Match, Occasion, Player
from rules.core.ruleset import RuleSet
from screens.art.picture import Art
from screens.play.presenter import presenter_of
from screens.widgets.rows import Row
from seeds import rulebook
from seeds.editions import edition_of, nearest_edition
from seeds.folders import GUIDE
from seeds.voice import Voice

_ROOM = 1000  # Characters of "how to play" that the smallest window is sure to hold.


def new_match(
    rules: RuleSet, players: Sequence[Player], seed: int, occasion: Occasion | None = None
) -> Match:
    match = Match.start(GAMES[rules.game], rules, players, seed)
    match.occasion = occasion or Occasion()
    return match


def begin(front: Front, match: Match) -> None:
    """To the table, by way of a briefing if somebody is new to the game or to its edition."""
    briefing = Briefing(front, match)
    if briefing.newcomers:
        front.open(briefing)
    else:
        front.seat_match(match)


def start_guide(front: Front, game: str, learner: Player) -> None:
    presenter, rules, players = presenter_of(game), seeds.load(game, GUIDE), list[Player]()
    for bot in presenter.guide_seats:
        taken = [learner.name, *(it.name for it in players)]
        name = spare_name(Voice(front.language), "name-bot", taken)
        players.append(Player(name, bot) if bot else learner)
    front.seat_match(new_match(rules, players, presenter.guide_seed, Occasion(guided=True)))


class Learn(Sheet):
    layout = "beside"

    def title(self) -> str:
        return self.voice("menu-learn")

    def caption(self) -> str:
        return self.voice("menu-learn-caption")

    def rows(self) -> Sequence[Row]:
        return [self.game_row(game, partial(self._start, game)) for game in GAMES]

    def picture(self, row: str) -> Art | None:
        self.game = row or self.game
        return super().picture(row)

    def _start(self, game: str) -> None:
        start = partial(start_guide, self.front, game)
        ask_who(self.front, "people-who-learns", start, game)


class Briefing(Sheet):
    """The goal and the turn, or else what this edition changes."""

    layout = "wide"

    def __init__(self, front: Front, match: Match) -> None:
        super().__init__(front, match.game.name)
        self._match, rules = match, match.state.rules
        self._edition = edition_of(rules) or nearest_edition(rules)
        self.colour, self.names = presenter_of(self.game).colour, [it.name for it in match.players]
        met = {
            it.name: self.store.editions_met(it, self.game) for it in match.players if not it.bot
        }
        self._new_to_game = tuple(name for name, editions in met.items() if not editions)
        self._new_to_edition = tuple(
            name for name, editions in met.items() if editions and self._edition not in editions
        )
        self.newcomers = self._new_to_game + self._new_to_edition

    def title(self) -> str:
        return self.game_name()

    def caption(self) -> str:
        return self.voice("saves-edition", edition=self._edition)

    def lines(self, row: str) -> Iterator[Line]:
        rules = self._match.state.rules
        voice, options = replace(self.voice, rules=rules), dict(rules.options)
        blurb = f"{self.game}-about-preset-{self._edition}"
        if names := self._new_to_game:
            yield from (voice("setup-new-to-game", names=names), "")
            parts = rulebook.how_to_play(voice, on_paper=True)[:3]
            is_short = sum(len(text) for _, text in parts) <= _ROOM
            for title, text in parts if is_short else parts[:2]:  # The goal and the turn.
                yield [(f"{title}. ", TITLE), (text, "")]
            if self._new_to_edition:
                yield [(voice(blurb), FAINT)]
        else:
            names, changes = self._new_to_edition, f"{self.game}-about-changes-{self._edition}"
            yield from (voice("setup-new-to-edition", names=names), "")
            yield voice(changes if voice.knows(changes) else blurb, **options)

    def rows(self) -> Sequence[Row]:
        deal = partial(self.front.seat_match, self._match)
        return [Row(self.voice("setup-deal"), deal, name="deal")]

    def show_rules(self) -> None:
        self.front.show_rules(self._match.state.rules)
