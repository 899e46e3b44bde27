treari-rule-lives = Lives
treari-rule-T1 = Your lives are the pips on your dice, which start on 6. { $dice ->
        [0] Each player has two dice, 12 lives, or a single die at a table of { $one_die_from } or
            more.<screen> The author allows one die at a large table; where that begins is our reading.</screen>
        [1] Each player has one die: 6 lives.
       *[other] Each player has two dice: 12 lives.
    }
treari-rule-T2 = Lives come off the lower die. Once a die runs out, it is gone for the rest of the
    match.
treari-rule-T3 = With no lives left you are out. Whoever outlasts all the others wins.{ $fallen_choose ->
        [no] {""}
       *[yes] {" "}<screen>As a house rule, the</screen><paper>The</paper> fallen keep their place in the lap, to choose between two
            omens. An omen is any of the deck's events that treats everyone alike, <screen>picked by lot:
            number them, and roll a die</screen><paper>drawn at random from the omen cards</paper>. The last of the fallen in the lap makes their choice <screen>strike
            the planet</screen><paper>happen</paper> at once. Any other leaves it looming, and the next chooses between it and
            one new omen. Whoever concedes chooses nothing.
    }
treari-rule-T4 = { $heal_self ->
        [yes] You may heal anyone who is still in, yourself included.
       *[no] You may heal anyone else who is still in, but not yourself. Abilities and events heal
            whoever they name.
    } No die goes past 6, so with one die left 6 lives is your limit.
treari-rule-T5 = Only an attack takes a last life: events and abilities stop at 1. The cards of a
    player who is out go to the discards. If lap { $max_laps } ends with no winner, the most lives
    win, and a tie is a draw.
treari-rule-drawing = Drawing
treari-rule-T6 = Everyone is dealt { $cards_dealt ->
        [one] 1 card
       *[other] { $cards_dealt } cards
    } in secret, and only then are the events shuffled into the deck.<screen> The four colours of card are
    the author's; the heroes, their abilities, what each event does and the number of copies are
    ours.</screen>
treari-rule-T7 = { $turn_draw ->
        [0] With these rules, a turn does not open with a draw.
        [one] From your second turn on, you open each turn by drawing a card.
       *[other] From your second turn on, you open each turn by drawing { $turn_draw } cards.
    }{ $last_seat_draw ->
        [0] {""}
       *[other] {" "}<screen>As a house rule, the</screen><paper>The</paper> last seat draws { $last_seat_draw ->
                [one] 1 card
               *[other] { $last_seat_draw } cards
            } to open its first turn.
    }
treari-rule-T8 = When any turn ends, everyone refills their hand, starting with whoever played it
    and going clockwise.
treari-rule-T9 = Hands refill to { $refill_to ->
        [one] 1 card
       *[other] { $refill_to } cards
    }. If you hold more, you keep them.
treari-rule-T10 = An event never stays in a hand: it is shown, it happens, and you draw another
    card. <screen>We add that </screen>it reaches the players clockwise from whoever has the turn, and <screen>that </screen>among
    equal combatants it picks the longest on the field.
treari-rule-T11 = When the deck runs out, the discards are shuffled into a new one. If there is
    nothing but events in either, nobody draws.
treari-rule-turn = Your turn
treari-rule-T12 = On your turn you may field { $combatants_per_turn ->
        [one] one combatant
       *[other] up to { $combatants_per_turn } combatants
    }, play as many action cards as you like, and attack once.{ $last_seat_fields ->
        [0] {""}
       *[other] {" "}<screen>As a house rule, the</screen><paper>The</paper> last seat may field { $last_seat_fields ->
                [one] one more combatant
               *[other] { $last_seat_fields } more combatants
            } in its first turn.
    }
treari-rule-T13 = The order is up to you, { $arrivals_attack ->
        [yes] and a combatant may attack as soon as it arrives.
       *[no] but a combatant cannot attack in the turn that it arrives. It can block at once.
    }
treari-rule-T14 = There are no attacks in the first lap, though action cards may be played.
treari-rule-T15 = A militia attached to a hero adds its strength. When the hero would die, a militia
    is lost instead. { $militia_saves ->
        [attached] <screen>That it must be attached to that hero is our reading.</screen>
       *[any] If none is attached, a lone militia of yours dies for it, the least armed first,
            unless that militia is itself in the attack.
    }
treari-rule-T16 = A militia may also be fielded alone, as a combatant with its own strength.
treari-rule-T17 = On your turn, attach as many militia as you like to your heroes. They never move,
    and each saves its hero once. A lone militia counts as a combatant fielded that turn; it may
    carry weapons, but not militia.
treari-rule-actions = Action cards
treari-rule-T18 = A Bolt destroys a rival's combatant. Its militia cannot save it, and are lost with
    it.
treari-rule-T19 = A Shield stops a Bolt, a Punch, a Shot, or an attacker, who comes to no harm. <screen>That
    it only stops a Shot that takes strength is our reading.</screen><paper>It only stops a Shot that takes strength.</paper>
treari-rule-T20 = A Shot raises or lowers a combatant's strength until the turn ends. Several Shots
    add up.
treari-rule-T21 = Shots only reach combatants on the field. One that drops to strength 0 dies.
    Whenever a militia dies in its place, the Shots that lowered it end.
treari-rule-T22 = A Healing gives the lives that it shows to the player you choose.
treari-rule-T23 = A Punch stuns a combatant until its owner next ends a turn, which may be this one.
    While stunned it cannot attack or block, but if attacked it fights with its usual strength.
treari-rule-T24 = A Weapon goes on a combatant of yours, and only on your turn. It adds its strength
    until that combatant dies, and is lost with it.
treari-rule-attacks = Attacks
treari-rule-T25 = Choose one rival, and send { $most_attackers ->
        [0] as many of your unstunned combatants as you like.
        [one] one of your unstunned combatants.
       *[other] up to { $most_attackers } of your unstunned combatants.
    } { $targets ->
        [player] An attacker always goes for that rival's lives, and only fights if it is blocked.
        [field-first] An attacker goes for one of their combatants, no two for the same. It may go
            for their lives only once each of their unstunned combatants has an attacker.
       *[free] An attacker goes for that rival's lives or for one of their combatants, no two for
            the same combatant.
    }
treari-rule-T26 = Every attacker that gets through to the rival takes { $lives_per_hit ->
        [one] 1 life
       *[other] { $lives_per_hit } lives
    }. A rival with no combatants can be attacked too.
treari-rule-T27 = In a combat the weaker combatant dies. If they are equally strong, both do.
treari-rule-T28 = Anyone may answer an attack with action cards, weapons aside, for their own sake
    or another's. A Healing played then comes before the damage, so it can save a last life.
treari-rule-T29 = Anyone but the attacker may block with an unstunned combatant that is not yet part
    of this attack. It stands in for the target and fights that one attacker. No attacker is blocked
    twice.
treari-rule-T30 = { $call_off ->
        [any-block] After any block, the defender's too,
       *[third-player] If the block comes from a third player,
    } the attacking player chooses between fighting and calling the blocked attacker back.
treari-rule-T31 = The defender <screen>is asked first</screen><paper>answers first</paper>, then the others clockwise, and the attacker last<screen>: all
    of them, whatever they hold</screen>. Whoever answers may go on answering, and then the rest <screen>are asked
    again</screen><paper>get another chance</paper>. Once all have passed in a row, or no attacker is still coming, the attackers resolve in
    the order sent.
treari-rule-T32 = Each Shield stops a single attacker. One that is destroyed, stunned or called off
    does nothing, and the turn's attack is spent all the same. If its blocker is destroyed or
    stunned, an attacker carries on to its target; if that is gone, it does nothing.
treari-rule-T33 = Before a Bolt, a Punch or a Shot that takes strength lands, every other player may
    Shield it, starting with the target's owner. A Shield, an ability or an event cannot be
    answered.
treari-rule-examples = Examples
treari-rule-T34 = A 3 that attacks a 2 kills it. A 3 that attacks another 3 dies with it.
treari-rule-T35 = An attacking 4 that is hit by a Bolt dies before it does anything. Against a
    Shield it does nothing either, but it lives.
treari-rule-T36 = A 3 attacks a 2. One +1 Shot on the 2 makes it a tie, and both die. A second makes
    it a 4, and only the attacker dies.
treari-rule-T37 = A 3 with a militia fights as a 4. If it is beaten, it loses the militia and stays
    on the field as a 3.
treari-rule-more = Abilities and conceding
treari-rule-T38 = A hero's abilities happen in the order written: on attacking, as the attack is
    launched; on blocking, as the block is made; on winning, once the attack is over; and at the
    start of a turn, after its draw. Draws and abilities on dying wait until whatever caused them is
    done. A hero that returns from the discards does not arrive, and if it dies again in that turn, its ability on dying is lost. Nobody changes sides while in an attack.
treari-rule-T39 = You may concede at any moment. You are out, and your cards go to the discards.
    Your turn ends, an attack by you or on you is dropped, and so is a card of yours that <screen>has not
    landed yet</screen><paper>could still be Shielded</paper>.
treari-rule-T40 = <screen>In a deck of your own, </screen>an action with abilities is played in your turn or as an
    answer, and no Shield stops it. A weapon lends its abilities to its bearer, after the bearer's
    own. A turn has room for 20 such cards. A hero that goes back to your hand has still died, and
    leaves its gear in the discards; fielded again, it dies for good. A combatant that matches its
    opponent's strength still adds its own gear, and two that match each other fight as printed.
