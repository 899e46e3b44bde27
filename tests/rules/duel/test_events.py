from tests.rules.duel.scenario import (
    Duel,
    log,
    one_exchange,
)


def test_the_log_tells_an_exchange():
    duel = one_exchange()
    assert log(duel) == [
        "Ana attacks Luis's head.",
        "Luis strikes back at Ana's feet.",
        "Eva plays Alma fría.",
        "Íñigo plays Enigma.",
        "Marta plays Resolo.",
        "Eva chooses two numbers in secret.",
        "Alma fría (Eva) says 111 and 20. Enigma (Íñigo) says divide.",
        "Resolo (Marta) uses those digits: 111 ÷ 20 = 5.55, rounded up to 6. "
        "That is even, the side of Ana, who gets the extra turn.",
        "Ana spends the extra turn attacking Luis's arms.",
        "Ana hits Luis's head: one part left.",
        "The guard on Ana's feet stops Luis's attack, and is used up.",
        "Ana hits Luis's arms, the last part.",
        "With all five parts wounded, Luis dies at the hands of Ana.",
    ]


def test_a_defence_names_the_attacker_and_only_an_attack_heads_a_turn():
    duel = Duel().play("attack head", "defend")
    assert log(duel)[1] == "Luis defends the head and stops Ana's attack."
    assert [event.opens for event in duel.events] == ["turn", None, None, None]
