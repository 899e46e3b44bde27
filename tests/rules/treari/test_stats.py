"""What a match adds to the results screen and to the lab."""

from rules.treari.actions import FIGHT, Block, Deploy, Equip, Heal, Shield
from rules.treari.game import GAME
from seeds.voice import Voice
from tests.rules.treari.scenario import (
    A1,
    A2,
    A3,
    ANA,
    EVA,
    L1,
    L2,
    LUIS,
    NAMES,
    NEW,
    scenario,
    side,
)


def short_match():
    """Of Ana's four attackers one is blocked, one Shielded, and two take Luis's last lives."""
    table = scenario(
        side("four two two", "three weapon-1 bolt"), side("two", "shield healing-1 punch", lives=1)
    )
    table.play(Deploy(card="three"), Equip(card="weapon-1", target=NEW)).launch(A1, A2, A3, NEW)
    return table.play(
        Block(blocker=L1, attacker=A1),
        Shield(card="shield", attacker=A2),
        Heal(card="healing-1", seat=LUIS),
    ).all_pass()


def awards(table):
    voice = Voice("en", NAMES, table.rules)
    given = list(GAME.awards(GAME.view(table.state, None), table.events))
    assert all(Voice("es", NAMES, table.rules).say(award.deed) for award in given)
    return [(award.seat, voice.say(award.deed)) for award in given]


def test_awards_for_attacking_and_defending():
    assert awards(short_match()) == [
        (LUIS, "Luis was a wall: 2 blocks and Shields."),
        (ANA, "Ana took the most lives by attacking: 2."),
    ]


def test_an_award_says_who_saved_whom():
    table = scenario(side("two two"), side("four", "shield"), side(lives=1)).launch(
        A1, A2, rival=EVA
    )
    table.ask(LUIS).play(Shield(card="shield", attacker=A1), Block(blocker=L1, attacker=A2))
    assert awards(table.play(FIGHT).all_pass())[0] == (LUIS, "Luis came to Eva's rescue twice.")


def test_nobody_is_praised_for_rescuing_their_only_rival():
    table = scenario(side(hand="healing-1"), side(lives=3)).play(Heal(card="healing-1", seat=LUIS))
    assert awards(table) == []


def test_awards_for_a_comeback_a_heavy_blow_and_a_champion():
    table = scenario(side("four heavy heavy", lives=2), side("two two two", lives=8))
    table.launch((A1, L1), A2, A3).all_pass().end_turn().launch(L2, rival=ANA).all_pass()
    table.end_turn().launch((A1, L2), A2, A3).all_pass()
    assert [text for _, text in awards(table)][:3] == [
        "Ana was down to a single life, and won.",
        "Ana took 4 lives from Luis in one attack.",
        "Ana won 2 combats with Four.",
    ]


def test_awards_for_knockouts_and_for_events():
    sides = side("two"), side(lives=1), side(lives=1)
    table = scenario(*sides, deck=f"{'magnetic-storm ' * 3}{'shot ' * 9}")
    table.launch(A1).all_pass().end_turn(2).launch(A1, rival=EVA).all_pass()
    texts = [text for _, text in awards(table)]
    assert texts[0] == "Ana put 2 rivals out."
    assert texts[-1] == "Ana was a magnet for events, and drew the most."


def test_the_labs_tables():
    table, tables = short_match(), {}
    for name, row, part, whole, percent in GAME.stats(table.state, table.events):
        assert percent == (name != "pace")
        if part or name != "attackers":
            tables.setdefault(name, {})[getattr(row, "card", row)] = part, whole
    won, lost = (1, 1), (0, 1)
    assert tables == {
        "pace": {"attacks": (1, 1), "attackers": (4, 1), "events": (0, 1)},
        "attackers": {"hit": (2, 4), "combat": (1, 4), "shielded": (1, 4)},
        "heroes": {"three": won},
        "cards": {"weapon-1": won, "bolt": won, "shield": lost, "healing-1": lost, "punch": lost},
        "played": {
            **dict.fromkeys(("weapon-1", "shield", "healing-1"), (1, 1)),
            **dict.fromkeys(("bolt", "punch"), (0, 1)),
        },
    }
