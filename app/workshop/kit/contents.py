"""What goes into a kit: the choices of whoever prints it, and its cards as they are printed."""

import io
import warnings
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from PIL import Image, ImageOps

from rules.core.errors import Refusal
from rules.core.phrase import say
from rules.core.ruleset import RuleSet
from screens.art.picture import Art
from screens.play.looks import Paper
from screens.play.presenter import presenter_of
from seeds import rulebook
from seeds.reading.rulesets import read_picture
from seeds.voice import Voice

_MOST_DOTS = (680, 450)  # A card's window, at 300 to the inch.


@dataclass(frozen=True)
class Edition:
    rules: RuleSet
    folder: Path | None = None  # That of its file, where its pictures are.


@dataclass(frozen=True)
class Order:
    paper: str = "a4"
    low_ink: bool = False
    two_sided: bool = False
    changed_from: Edition | None = None  # Only the cards that its kit does not have.


@dataclass(frozen=True)
class PrintedCard:
    """Two that are equal look the same."""

    name: str
    colour: str
    text: str
    art: Art | None = None
    kind: str = ""
    corner: str = ""
    flavour: str = ""
    picture: bytes | None = None  # The author's, as a JPEG.


class Contents:
    def __init__(self, edition: Edition, language: str) -> None:
        self.rules, self._folder = edition.rules, edition.folder
        self.voice, presenter = Voice(language, rules=self.rules), presenter_of(self.rules.game)
        self.paper: Paper = presenter.paper(self.voice)
        self.colour = presenter.colour
        self.title = self.rules.title or self.voice(f"{self.rules.game}-about-name")
        self._picture = cache(self._read_picture)

    @cached_property
    def cards(self) -> Counter[PrintedCard]:
        """The deck and then the game's other cards, with their copies."""
        cards: Counter[PrintedCard] = Counter()
        for key, copies in rulebook.cards_in_play(self.rules):
            cards[self._printed(key)] += copies
        for prop in (it for it in self.paper.props if not it.tracks):
            face, kind = prop.face, " · ".join(prop.face.lines)
            cards[PrintedCard(face.name, face.colour, prop.text, face.art, kind)] += face.copies
        return cards

    def without_picture(self) -> tuple[str, ...]:
        """The cards that name a picture which is not there."""
        named = ((key, self.rules.cards[key]) for key, _ in rulebook.cards_in_play(self.rules))
        lost = (key for key, card in named if card.picture and not self._picture(card.picture))
        return tuple(map(self.voice.card, lost))

    def _printed(self, key: str) -> PrintedCard:
        card, face = self.rules.cards[key], self.paper.faces[key]
        picture = self._picture(card.picture) if card.picture else None
        return PrintedCard(
            name=self.voice.card(key),
            colour=face.colour,
            text=self.voice.card_text(key, on_paper=True),
            art=None if picture else face.art,
            kind=" · ".join(face.lines),
            corner=face.corner,
            flavour=getattr(card.flavour, self.voice.language, ""),
            picture=picture,
        )

    def _read_picture(self, name: str) -> bytes | None:
        data = read_picture(self._folder, name) if self._folder else None
        try:
            return None if data is None else _for_a_card(data)
        except (OSError, ValueError, SyntaxError) as error:  # Pillow raises them all.
            raise Refusal(say("kit-bad-picture", picture=name)) from error
        except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
            raise Refusal(say("kit-huge-picture", picture=name)) from error


def _for_a_card(data: bytes) -> bytes:
    """Upright, on white, and no larger than a card can show."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Damaged notes from a camera do not spoil its picture.
        warnings.simplefilter("error", Image.DecompressionBombWarning)
        opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        image = ImageOps.exif_transpose(opened) or opened
    if image.mode.startswith("I"):  # Sixteen bits of grey, which would all turn white.
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA")
    image.thumbnail(_MOST_DOTS)
    white, file = Image.new("RGBA", image.size, "white"), io.BytesIO()
    Image.alpha_composite(white, image).convert("RGB").save(file, "JPEG", quality=92)
    return file.getvalue()
