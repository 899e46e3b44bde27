"""What a match adds to the results screen and to the lab."""

from rules.core.events import seen_by
from rules.mma import actions as a
from rules.mma.events import Took
from rules.mma.game import GAME
from seeds.voice import Voice
from tests.matches import NAMES
from tests.rules.mma.scenario import ANA, KIT, LUIS, beating, duel, filler, scenario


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
    stats = list(GAME.stats(table.state, table.events))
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
