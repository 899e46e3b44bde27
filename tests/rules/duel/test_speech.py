"""Typed moves, as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import IllegalAction
from rules.core.errors import UnreadableAction
from rules.core.text import is_printable
from rules.duel import reckon
from rules.duel.actions import Attack, Defend, LeaveToChance, PickParity, StandAside, TakeRole
from rules.duel.speech.lexer import PASSED_OVER, VOCABULARY, hear, plain
from tests.rules.duel.scenario import ANA, GAME, LUIS, Duel, body, full_cast, in_english, named

NAMES = ("Eva", "Ana", "Ana María", "ÍÑIGO", "[/b]", "李雷", "Bot 1", "Pies")
ENTRIES = [entry.replace("_", " ") for entries in VOCABULARY.values() for entry in entries.split()]
AT = {
    "attack": Duel(),
    "crowd": Duel(seats=8, names=NAMES),
    "answer": Duel().play("attack head"),
    "roles": Duel(seats=3).play("attack Luis head", "defend"),
    "alma-fria": full_cast(),
    "enigma": full_cast("111 20"),
    "resolo": full_cast("111 20", "+"),
    "extra": Duel().play("attack head", "defend").extra_for(ANA),
}


def cases(table):
    """Each saying of a `{meaning: "one | another"}` table, with its meaning."""
    return [(said.strip(), meaning) for meaning, row in table.items() for said in row.split("|")]


@pytest.mark.rule("D23")
def test_the_originals_exchange_can_be_typed_word_for_word():
    duel = Duel(seats=5).play("atacar cabeza a Luis", '"defender cabeza"')
    duel.play("Alma fría", "Enigma", "Resolo", "111 y 20", "símbolo +", "(1+11+2+0 = 14)")
    assert duel.play("atacar pies").hits(LUIS) == "feet"
    assert AT["attack"].read("atacar cabeza") == Attack(rival=LUIS, part="head")


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("said", "part"),
    cases(
        {
            "head": "ATACAR   CABEZA | «Ataco la cabeza» | ¡a la cabeza! | cráneo | ｈｅａｄ",
            "arms": "I'll attack your arms, please | te pego en el brazo | attack los brazos",
            "legs": "atacar\tpiernas\n | “hit Luis’s leg” | atacar: piernas | \ufeffatacar_pierna",
            "centre": "attack the center | golpeo el torso | voy a atacar al esto\u0301mago",
            "feet": "pie | kick foot | atacar pies del jugador 2 | atacar - pies (Luis)",
        }
    ),
)
def test_attacks(said, part):
    assert AT["attack"].read(said) == Attack(rival=LUIS, part=part)


@pytest.mark.rule("D24")
def test_answers():
    for said in ("defender", "me defiendo", "block my head", "cubro mi cabeza", "DEFEND cabeza"):
        assert AT["answer"].read(said) == Defend(part="head")
    for said in ("atacar pies", "contraataco a los pies de Ana", "counter-attack feet"):
        assert AT["answer"].read(said) == Attack(rival=ANA, part="feet")
    assert AT["answer"].read("strike back at the feet") == Attack(rival=ANA, part="feet")


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("said", "rival"),
    cases(
        {
            1: "atacar cabeza de ana | Ana: head | head 2 | head #2 | Ana 2 head",
            2: "atacar a Ana Maria en la cabeza | cabeza maría",
            3: "attack Iñigo's head | inigo cabeza",
            4: "head [/b]",
            5: "attack 李雷 head",
            6: "attack Bot 1 head | head bot1",
            7: "cabeza del asiento 8",
        }
    ),
)
def test_a_rival_goes_by_name_or_seat(said, rival):
    assert AT["crowd"].read(said) == Attack(rival=rival, part="head")


@pytest.mark.rule("D24")
def test_a_name_that_fits_two_players_needs_a_seat_number():
    duel = Duel(seats=3, names=("Eva", "José Luis", "José Mari"))
    assert duel.refusal("jose cabeza") == "shared-name"
    assert duel.read("jose 3 cabeza") == duel.read("mari cabeza") == Attack(rival=2, part="head")


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("said", "operation"),
    cases(
        {
            "add": 'sumar | símbolo + | + | "Suma" | más | plus | el signo más | símbolo: + | ＋',
            "subtract": "restar | - | − | – | menos | minus | take away | sustracción",
            "multiply": "multiplicación | x | × | * | · | por | times | multiplicado por",
            "divide": "dividir | / | ÷ | : | entre | dividido por | divided by | la DIVISIÓN",
        }
    ),
)
def test_operations(said, operation):
    assert AT["enigma"].read(said).operation == operation


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("said", "numbers"),
    cases(
        {
            (111, 20): "111 20 | 111,20 | 111, 20. | el 111 y el 20 | 111 and 20 | 111-20 | 111/20",
            (111, 200): "111,200 | (111; 200) | １１１ ２００ | 0111 - 200",
            (1000, 2500000): "1.000 y 2.500.000 | 1,000, 2,500,000",
        }
    ),
)
def test_numbers(said, numbers):
    assert AT["alma-fria"].read(said).numbers == numbers


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    "said",
    [
        *("1,11,2,0", "1, 11, 2 y 0", "1;11;2;0", "1|11|2|0", "1.11.2.0", "1,11 2,0", "[1 11 2 0]"),
        *("1 + 11 + 2 + 0", "1 más 11 mas 2 plus 0", "sumar 1 11 2 0", "1+11+2+0="),
        *("1 11 2 0 = 14", "1+11+2+0 es igual a 14", "1+11+2+0 son 14", "1+11+2+0 is 14"),
        "los trozos son 1, 11, 2 y 0, dan 14",
    ],
)
def test_pieces(said):
    assert AT["resolo"].read(said).pieces == ("1", "11", "2", "0")


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("operation", "pieces", "result"),
    [
        ("-", "1-11-2-0 = -12", -12),
        ("x", "111x20 = 2.220", 2220),
        ("x", "111 por 20", 2220),
        ("/", "111:20 = 5,55 = 6", 6),
        ("/", "111 dividido por 20", 6),
    ],
)
def test_each_operation_has_its_sign_between_the_pieces(operation, pieces, result):
    assert reckon((111, 20), operation, pieces) == result


@pytest.mark.rule("D24")
def test_roles_parities_and_chance_can_be_typed():
    assert AT["roles"].read("Quiero ser Alma Fría") == TakeRole(role="alma-fria")
    assert AT["roles"].read("paso") == AT["roles"].read("no") == StandAside()
    assert AT["resolo"].read("impar") == PickParity(parity="odd")
    for role in ("alma-fria", "enigma", "resolo"):
        assert AT[role].read("lo dejo al azar") == AT[role].read("chance") == LeaveToChance()


UNREADABLE = {
    "attack": {
        "say-attack": " | la | ¿?",
        "unknown": "atacar sombrero",
        "misspelt": "atacar cabesa",
        "out-of-place": "no atacar cabeza | sumar | don't attack head | nunca pego en la cara",
        "which-part": "atacar",
        "two-parts": "atacar cabeza y pies",
        "two-verbs": "atacar defender cabeza | block and punch the head",
    },
    "crowd": {"which-rival": "atacar cabeza", "two-rivals": "cabeza de Ana y de Íñigo | Ana 3 pie"},
    "answer": {"which-verb": "cabeza"},
    "roles": {"two-roles": "enigma y resolo", "say-roles": " | enigma no"},
    "alma-fria": {
        "two-whole-numbers": "111 | 11 12 13 | 11,12,13 | 11.5 20 | 11,5 y 20 | 12.50",
        "say-alma-fria": " | once y veinte | 11² 20",
    },
    "enigma": {"two-operations": "sumar y restar | +-", "say-enigma": "símbolo", "unknown": "^"},
    "resolo": {
        "say-resolo": " | +",
        "decimal-piece": "1.11 20 | 1,11 + 20",
        "negative-piece": "-111 20",
        "brackets": "1 + (11 + 20)",
        "two-parities": "par impar",
    },
    "extra": {"which-part": "defender", "which-verb": "pies"},
}


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("where", "said", "cause"),
    [(where, *case) for where, table in UNREADABLE.items() for case in cases(table)],
)
def test_what_cannot_be_read_names_its_cause(where, said, cause):
    with pytest.raises(UnreadableAction) as refused:
        AT[where].read(said)
    assert named(refused.value.reason) == cause


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("where", "said", "cause"),
    [
        ("attack", "atacar mi cabeza", "yourself"),
        ("attack", "cabeza 3", "no-seat"),
        ("attack", "cabeza 0", "no-seat"),
        ("attack", "defender cabeza", "now-attack"),
        ("answer", "defender la cabeza de Ana", "defend-another"),
        ("alma-fria", "111 -20", "number-low"),
        ("resolo", "111 x 20", "wrong-sign"),
        ("resolo", "1 + 11 - 20", "wrong-sign"),
        ("resolo", "111 + 20 = 130", "wrong-result"),
    ],
)
def test_what_is_clear_but_not_allowed_is_illegal_rather_than_unreadable(where, said, cause):
    with pytest.raises(IllegalAction) as refused:
        AT[where].read(said)
    assert (type(refused.value), named(refused.value.reason)) == (IllegalAction, cause)


def test_nothing_is_said_after_the_end():
    duel = Duel(body(), body("head")).play("head", "defend").extra_for(ANA).play("attack head")
    with pytest.raises(IllegalAction, match="is over"):
        duel.read("attack head")


@pytest.mark.parametrize("where", AT)
@pytest.mark.parametrize("unit", ["9", "1 ", "ñ"])
def test_huge_input_is_refused_unread(where, unit):
    assert AT[where].refusal(unit * 1_000_000) == "too-long"


def test_spare_spaces_do_not_count_towards_the_limit():
    assert AT["attack"].read(" " * 10_000 + "head" + " " * 10_000).part == "head"


def test_every_entry_of_the_vocabulary_is_heard_with_its_one_meaning():
    assert len(set(map(plain, ENTRIES))) == len(ENTRIES)
    for meaning, entries in VOCABULARY.items():
        for entry in entries.split():
            heard = [word.meaning for word in hear(entry).words]
            assert heard == ([] if meaning in PASSED_OVER else [meaning]), entry


scraps = st.one_of(
    st.sampled_from([*ENTRIES, *NAMES]),
    st.sampled_from(["111", "20", "11", "1", "2", "0", "=", "+", "-", ",", ".", " ", "\ud800"]),
    st.text(max_size=3),
)
babble = st.builds(str.join, st.sampled_from(["", " "]), st.lists(scraps, max_size=7))


@settings(max_examples=200)
@given(babble | st.text())
def test_any_words_give_an_allowed_move_or_a_printable_reason(said):
    for duel in AT.values():
        try:
            move = duel.read(said)
        except IllegalAction as refused:
            assert all(map(is_printable, in_english(refused.reason)))
        else:
            assert GAME.apply(duel.state, move)[0] != duel.state
    with suppress(IllegalAction):
        assert reckon((111, 20), said, "111 20") in (131, 91, 2220, 6)


@pytest.mark.rule("D24")
@pytest.mark.parametrize("where", AT)
def test_every_decision_can_be_made_without_typing(where):
    assert AT[where].legal
    assert all(GAME.why_not(AT[where].view, move) is None for move in AT[where].legal)


@pytest.mark.rule("D24")
def test_seat_one_can_be_named_by_number_and_two_rivals_need_naming():
    duel = Duel(seats=3, turn=LUIS)
    assert duel.read("attack 1 head") == Attack(rival=ANA, part="head")
    assert duel.refusal("attack head") == "which-rival"


@pytest.mark.rule("D20", "D24")
@pytest.mark.parametrize("word", ["paso", "azar"])
def test_passing_and_chance_are_one_word_to_an_onlooker(word):
    assert Duel(seats=3).play("attack Luis head", "defend").read(word) == StandAside()
    assert full_cast().read(word) == LeaveToChance()


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("said", "part"),
    cases(
        {
            "head": """puñetazo en la cara | hit him in the head | le meto un buen gancho en toda
                la mandíbula | ok, I'm gonna punch her right in the nose! | voy a por la cabeza |
                le doy con el pie en la boca | bofetada | my fist to his face | slap him |
                patada con la derecha a la cabeza | hit Luis over the head |
                I'll go with the head""",
            "arms": "pues le rompo el brazo izquierdo | chop at the wrist | codazo al hombro",
            "legs": "patada en las piernas | kick him in the shins | zancadilla | sweep the leg",
            "centre": """rodillazo en la boca del estómago | knee him in the gut | cabezazo al pecho
                | hit Luis with my right elbow in the ribs | stab him in the back""",
            "feet": "pisotón | le piso el pie | stomp on his toes | venga, patada al tobillo",
        }
    ),
)
def test_blows_as_people_say_them(said, part):
    assert AT["attack"].read(said) == Attack(rival=LUIS, part=part)


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    "said",
    [
        *("esquivo", "me agacho", "lo paro", "me tapo la cara", "bloqueo el golpe de Ana"),
        *("esquivo la patada", "me cubro con los brazos", "¡me aparto a tiempo!", "duck"),
        *("I dodge", "block Ana's punch", "um, I block it with my arm", "duck under the kick"),
        *("me echo a un lado", "doy un paso atrás", "I back off", "cover my face with my hands"),
        *("dodge Ana", "I put my guard up", "get out of the way"),
    ],
)
def test_defences_as_people_say_them(said):
    assert AT["answer"].read(said) == Defend(part="head")


@pytest.mark.rule("D24")
@pytest.mark.parametrize(
    ("said", "message"),
    [
        ("ataco la Ñáñara", 'I don\'t know "Ñáñara".'),
        ("puñetaso en la cara", 'I don\'t know "puñetaso". Did you mean "puñetazo"?'),
        ("ﬁst  DIVISIO\u0301N", '"DIVISIÓN" does not fit here.'),
    ],
)
def test_a_message_quotes_what_was_typed(said, message):
    with pytest.raises(UnreadableAction) as refused:
        AT["attack"].read(said)
    assert in_english(refused.value.reason).startswith(message)


def test_a_name_that_is_also_a_word_is_the_name():
    duel = Duel(seats=3, names=("Ana", "Dale", "Bueno"))
    assert [duel.read(f"hit {name} head").rival for name in ("Dale", "Bueno")] == [1, 2]
