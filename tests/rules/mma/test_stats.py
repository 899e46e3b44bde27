"""What a match adds to the results screen and to the lab."""

from rules.core.events import seen_by
from rules.mma import actions as a
from rules.mma.events import Took
from rules.mma.game import GAME
from seeds.voice import Voice
from tests.matches import NAMES
from tests.rules.mma.scenario import ANA, KIT, LUIS, MORALE, beating, duel, filler, scenario


def short_match():
    """Luis refuses, Ana wins a round by defence and then by a KO, and that is the match."""
    table = scenario(f"{KIT} block overhand", KIT, prestige_to_win=8).set(
        LUIS, speciality="muay-thai"
    )
    table.do(a.Challenge(rival=LUIS), a.Refuse()).skip_to(ANA).fight()
    return table.round("block", "jab").on().round("overhand", "jab", dice=(6, 1))


def awards(table):
    voice = Voice("en", NAMES, table.state.rules)
    given = list(GAME.awards(GAME.view(table.state, None), seen_by(None, table.events)))
    assert all(Voice("es", NAMES).say(award.deed) for award in given)
    assert all(NAMES[award.seat] in voice.say(award.deed) for award in given)
    return [voice.say(award.deed) for award in given]


def test_the_awards_of_a_short_match():
    assert awards(short_match()) == [
        "Hardest blow: Ana beat Luis by 6 in a single round.",
        "Heavy hands: Ana won a fight by KO or submission.",
    ]


def test_a_comeback_is_a_fight_won_after_losing_its_first_round():
    table = duel("jab", "jab jab").round().on().round(dice=(1, 2)).on().round(dice=(2, 1))
    assert awards(table) == ["Never say die: Luis won a fight after losing its first round."]
    assert awards(duel("jab", "jab jab").round().on().round()) == []


def test_a_wall_a_detective_and_a_fighter_who_will_not_fight():
    wall = duel("block", "jab").round("block", "jab").on().round("block", "jab")
    assert awards(wall) == ["The wall: Ana won 2 rounds with a defence or an escape."]
    caught = scenario(filler(13)).fight().do(a.DemandTest(rival=ANA))
    assert awards(caught) == ["Sharp eyes: Luis caught a cheat."]
    refusal = a.Challenge(rival=LUIS), a.Refuse()
    shy = scenario().do(*refusal).skip_to(ANA).do(*refusal)
    assert awards(shy) == ["Not today: Luis turned down 2 fights."]


def test_a_collector_and_a_patient():
    robbed = scenario(KIT, filler(13))
    robbed.events = [Took(ANA, "jab", LUIS)] * 3
    assert awards(robbed) == ["Collector: Ana took 3 cards from rivals."]
    assert "The physio's best customer: Luis suffered 3 injuries." in awards(beating(9))


def test_the_labs_stats():
    table = short_match()
    stats = [it for it in GAME.stats(table.state, table.events) if isinstance(it.row, str)]
    assert {(it.table, it.row): (it.part, it.whole) for it in stats if it.part} == {
        ("specialities", "judo"): (1, 1),
        ("picks", "judo"): (1, 2),
        ("picks", "muay-thai"): (1, 2),
        ("pace", "turns-per-fight"): (3, 1),
        ("pace", "fights"): (1, 1),
        ("pace", "scoring-refusals"): (1, 1),
        ("finishes", "ko"): (1, 1),
        ("rounds", "roll"): (1, 2),
        ("rounds", "defence"): (1, 2),
    }
    assert all(it.percent == (it.table != "pace") for it in stats)


def by_card(table, name):
    found = {}
    for it in GAME.stats(table.state, table.events):
        if it.table == name:
            part, whole = found.get(it.row.card, (0, 0))
            found[it.row.card] = (part + it.part, whole + it.whole)
    return found


def test_a_card_is_credited_with_its_pairs_and_its_players_rounds():
    table = duel("block cross knee", "jab jab cross").round("block knee", "jab cross").on()
    table.round("cross", "jab", dice=(1, 6))
    assert by_card(table, "pairs") == {"block": (1, 1), "jab": (0, 2), "cross": (1, 1)}
    assert by_card(table, "cards") == {
        "stamina": (2, 4),
        "block": (1, 1),
        "knee": (1, 1),
        "jab": (1, 2),
        "cross": (0, 2),
    }


def test_a_card_counts_as_played_by_any_use_and_as_held_once_discarded():
    table = scenario(f"{MORALE} stamina physio bulk jab", "stamina jab").set(ANA, injuries=2)
    table.do(a.Heal(card="stamina"), a.TradeMorale(), a.Discard(card="bulk"))
    assert by_card(table, "played") == {
        "morale": (1, 1),
        "physio": (1, 1),
        "stamina": (1, 2),
        "bulk": (0, 1),
        "jab": (0, 2),
    }
