"""A rule set as the tables of an author's spreadsheet: its cards, their help and its options."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import combinations, product
from typing import Any

from pydantic import TypeAdapter, ValidationError

from app.workshop.differences import card_line
from app.workshop.spreadsheets import Cell, Choices, Table
from rules.core.ruleset import RuleSet
from seeds.catalog import LANGUAGES
from seeds.folders import standard_data
from seeds.options import alternatives, bounds, explanation, groups, option_name, value_label
from seeds.reading.card_lists import nested
from seeds.reading.drafts import Place
from seeds.reading.headers import heading_for, places_of
from seeds.reading.vocabulary import set_texts, spoken
from seeds.voice import Voice

Cells = dict[Place, Any]  # A card, flat.
_NO_RULE = ("name", "copies")


class Tables:
    def __init__(self, rules: RuleSet, language: str) -> None:
        self._rules, self._game, self._voice = rules, rules.game, Voice(language, rules=rules)
        self._fields = places_of(rules.game)
        dumped = rules.model_dump(mode="json", exclude_none=True)["cards"]
        self._cards = {key: {("id",): key, **self._flat(card)} for key, card in dumped.items()}

    def cards(self, *, ids: bool, both_languages: bool) -> Table:
        places = self._columns(ids=ids, both_languages=both_languages)
        header: list[Cell] = [*map(self._heading, places), self._remark("sheet-card-does")]
        rows = (
            [*(self._cell(it, card.get(it)) for it in places), self._voice.card_text(key)]
            for key, card in self._cards.items()
        )
        return Table([header, *rows], {(None, n): self._choices(it) for n, it in enumerate(places)})

    def options(self, *, every_one: bool) -> Table:
        """An option that is left out has its standard value."""
        voice, game, usual = self._voice, self._game, standard_data(self._game)["options"]
        header = [self._word("keys", "option"), self._word("keys", "value")]
        table = Table([[*header, self._remark("sheet-meaning")]], {})
        for key in set_texts(game):
            if (text := getattr(self._rules, key)) or every_one:
                table.rows.append([self._word("keys", key).capitalize(), text, self._meaning(key)])
        for option in (option for group in groups(voice, game).values() for option in group):
            if (value := getattr(self._rules.options, option)) == usual[option] and not every_one:
                continue
            labels = tuple(
                value_label(voice, game, option, it) for it in alternatives(game, option)
            )
            choices = Choices(labels) if labels else Choices(bounds=bounds(game, option))
            table.choices[len(table.rows), 1] = choices
            written = value_label(voice, game, option, value) if labels else value
            table.rows.append(
                [option_name(voice, game, option), written, explanation(voice, game, option)]
            )
        return table

    def help(self) -> Table:
        """Each column, and under it each of its words with an example and what that card does."""
        voice = self._voice
        table = Table(
            [[voice(f"sheet-{it}") for it in ("column", "word", "meaning", "example")]], {}
        )
        for place in self._columns(ids=False, both_languages=False):
            field = self._fields[place]
            if field.repeats and place[1] != "0":
                continue
            table.rows.append([self._heading(place), None, self._about(place)])
            table.titles.add(len(table.rows) - 1)
            for word in field.words:
                table.rows.append([None, self._word("values", word), *self._example(place, word)])
        table.titles.add(len(table.rows))
        table.rows.append([voice("sheet-tips"), None, voice("sheet-tips-text")])
        return table

    def _columns(self, *, ids: bool, both_languages: bool) -> list[Place]:
        """The name, what the card is, its abilities, and then its texts."""
        language = self._voice.language
        used = {place for card in self._cards.values() for place in card}

        def is_shown(place: Place) -> bool:
            field = self._fields[place]
            if field.is_translated:
                return both_languages or place[1] == language
            if place == ("id",):
                return ids
            return place in used or field.heading != field.group

        def rank(place: Place) -> tuple[object, ...]:
            field = self._fields[place]
            if place[0] in ("id", "name"):
                return (0, place[0], place[-1] != language)
            if field.is_free and not field.words:
                return (3, [it[0] for it in self._fields].index(place[0]), place[-1] != language)
            return (2, place[:-1]) if field.group else (1, place != ("copies",), not field.is_kind)

        return sorted(filter(is_shown, self._fields), key=rank)

    def _flat(self, card: Mapping[str, Any]) -> Cells:
        cells: Cells = {}
        for key, value in card.items():
            if isinstance(value, str) and (key, LANGUAGES[0]) in self._fields:
                value = dict.fromkeys(LANGUAGES, value)
            if isinstance(value, dict) and any(place[:2] == (key, "0") for place in self._fields):
                value = [value]
            if isinstance(value, list):
                for number, one in enumerate(value):
                    cells |= {(key, str(number), part): it for part, it in one.items()}
            elif isinstance(value, dict):
                cells |= {(key, part): it for part, it in value.items()}
            else:
                cells[key,] = value
        return cells

    def _about(self, place: Place) -> str:
        voice, field = self._voice, self._fields[place]
        parts = [self._meaning(field.heading)]
        if field.bounds:
            parts.append(voice("sheet-bounds", lowest=field.bounds[0], highest=field.bounds[1]))
        if field.words and field.is_free:
            parts.append(voice("sheet-own-words"))
        if any(set(it.kinds) - set(field.kinds) for it in self._fields.values()):
            kinds = tuple(self._word("values", kind) for kind in field.kinds)
            parts.append(voice("sheet-only-for", kinds=kinds))
        return " ".join(filter(None, parts))

    def _meaning(self, key: str) -> str:
        keys = filter(self._voice.knows, (f"{self._game}-sheet-{key}", f"sheet-about-{key}"))
        return next(map(self._voice, keys), "")

    def _example(self, place: Place, word: str) -> tuple[str, ...]:
        """What the simplest card with that word does, and its cells."""
        for cells in self._candidates(place, word):
            try:
                made = self._card_maker.validate_python(
                    {"x": {"name": "x", "copies": 1, **nested(cells)}}
                )
            except ValidationError:
                continue
            voice = Voice(
                self._voice.language, rules=self._rules.model_copy(update={"cards": made})
            )
            written = (f"{self._heading(it)}: {self._cell(it, cell)}" for it, cell in cells.items())
            return card_line(voice, "x"), " · ".join(written)
        return ()

    @cached_property
    def _card_maker(self) -> TypeAdapter[Any]:
        cards: Any = type(self._rules).model_fields["cards"].annotation
        return TypeAdapter(cards)

    def _candidates(self, place: Place, word: str) -> Iterator[Cells]:
        """Standard cards that have the word, and then bare cards with ever more words added."""
        fields, field = self._fields, self._fields[place]
        for card in map(self._flat, standard_data(self._game)["cards"].values()):
            if card.get(place) == word:
                yield {it: card[it] for it in fields if it in card and it[0] not in _NO_RULE}
        for count, kind in product(range(3), (word,) if field.is_kind else field.kinds or ("",)):
            own = {it: one for it, one in fields.items() if not kind or kind in one.kinds}
            bare = {
                it: kind if one.is_kind else one.words[0] if one.words else 1
                for it, one in own.items()
                if one.is_required and it[0] not in _NO_RULE and (one.words or one.bounds)
            }
            parts = [it for it, one in own.items() if one.group and self._is_explained(it)]
            for others in combinations((it for it in parts if it != place), count):
                for words in product(*(fields[it].words for it in others)):
                    cells = bare | dict(zip(others, words, strict=True)) | {place: word}
                    yield {it: cells[it] for it in fields if it in cells}

    def _is_explained(self, place: Place) -> bool:
        """The first ability stands for them all, and its short way is for rule files."""
        field = self._fields[place]
        return field.heading != field.group and not (field.repeats and place[1] != "0")

    def _choices(self, place: Place) -> Choices:
        field = self._fields[place]
        words = tuple(self._word("values", word) for word in field.words)
        return Choices(words, field.bounds, is_free=field.is_free)

    def _cell(self, place: Place, value: Any) -> Cell:
        if isinstance(value, bool):
            return self._word("values", "yes") if value else None
        cell: Cell = self._word("values", value) if value in self._fields[place].words else value
        return cell

    def _heading(self, place: Place) -> str:
        return heading_for(self._game, place, self._voice.language)

    def _remark(self, key: str) -> str:
        return f"{self._voice(key)} ({self._voice('sheet-not-read')})"

    def _word(self, part: Any, word: str) -> str:
        return spoken(self._game, part, word, self._voice.language)
