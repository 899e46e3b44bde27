"""The guided games."""

import seeds
from app.menus.front import Front
from app.players import BOT_PREFIX, parse_players
from rules.core.match import Occasion
from screens.play.presenter import presenter_of
from seeds.folders import GUIDE
from seeds.voice import Voice


def start_guide(front: Front, game: str, name: str = "", preset: str = GUIDE) -> None:
    presenter, voice = presenter_of(game), Voice(front.language)
    name = name or voice("name-learner")
    words = [BOT_PREFIX + bot if bot else name for bot in presenter.guide_seats]
    players = parse_players(words, voice)
    front.start_match(
        seeds.load(game, preset), players, presenter.guide_seed, Occasion(guided=True)
    )
