mma-rule-start = Start and end
mma-rule-M1 = Everyone begins with { $starting_prestige } prestige and a secret hand of { $starting_cards }.
mma-rule-M2 =
    <screen>The first time that you look at your hand, on your turn or when challenged,</screen><paper>As your first turn begins, or when you are first challenged if that is sooner,</paper> you name one of the<screen>
    five</screen> styles as your speciality, for all to know.
mma-rule-M3 = Reach { $prestige_to_win } prestige and you win on the spot.
mma-rule-M4 =
    You also win if every rival is out. After lap { $max_laps } the highest prestige wins, and a tie is
    a draw. Prestige never goes below 0. You may concede at any time: you are out, and your cards go to
    the basket. A fight that you were in is lost as by retiring, and a challenge not yet answered lapses.

mma-rule-turn = A turn
mma-rule-M5 = You may draw one card. <screen>Our reading: </screen>{ $basket_draw ->
        [also] it comes from the deck, and you may take the basket's top card too, before or after it
       *[instead] it comes from the deck, or else from the top of the basket, which lies face up
    }.
mma-rule-M6 = You may leave a spare card on top of the basket, within reach of the next player.
mma-rule-M7 =
    Drawing comes first. Then, in any order, you may discard, heal, roll bulk, trade morale and demand
    a doping test. A challenge ends your turn. You may discard one card, or as many as bring you down
    to { $hand_limit }.
mma-rule-M8 =
    The card that is left over from a beaten triad also goes on top of the basket, { $forfeit_buries_discard ->
        [yes] even over this turn's discard
       *[no] but never over this turn's discard, which stays there for the next player
    }. All others that reach it slide under the top card. When the deck runs out, the basket is
    shuffled into a new one, but for its top card. If nothing is left, nobody draws.
mma-rule-M9 = You may trade { $morale_per_trade } morale for { $trade_prestige } prestige.

mma-rule-challenges = Challenges
mma-rule-M10 =
    To challenge or to accept you need { $fuel_optional ->
        [yes] no card, only
       *[no] a stamina or strength card. <screen>Our addition: and</screen><paper>You also need</paper>
    } fewer injuries than { $ko_injuries }. <screen>The answer is given in private, so nobody knows whether a refusal was forced.</screen><paper>You never have to say why you refuse.</paper>
mma-rule-M11 =
    The same two fighters <screen>meet</screen><paper>fight</paper> only once in a lap, unless everyone else is injured. <screen>Our addition: or</screen><paper>Or</paper>
    unless there is nobody else.{ $newcomers_first_from ->
        [0] {""}
       *[other] {" "}<screen>House rule, for</screen><paper>With</paper> { $newcomers_first_from } players or more: a challenge must go to a
            rival who has had neither a turn nor a challenge, if there is one. The next to play counts only
            if there is no other.
    }
mma-rule-M12 =
    If { $refusals_always_score ->
        [yes] a rival
       *[no] an uninjured rival
    } refuses your challenge, you gain { $refusal_prestige } prestige. They lose none.
mma-rule-M13 = { $refusals_always_score ->
        [yes] <screen>House rule: there is no hiding. </screen>Even an injured fighter's refusal scores.
       *[no] An injured fighter refuses for free.
    } { $injured_fights_score ->
        [yes] If they do fight, the fight scores like any other.
       *[no] If they do fight and lose, no prestige is won or lost, except by a cheat.
    }
mma-rule-M14 =
    A refusal { $refusals_always_score ->
        [yes] scores even
       *[no] also scores nothing
    } if you challenged that same rival on your last turn and they refused or lost. { $repeat_fights_score ->
        [yes] A real fight with them scores as usual.
       *[no] A fight with them does not score: whoever wins it, no prestige is won or lost, except by a cheat.
    }
mma-rule-M15 =
    Your stake is the prestige that a KO or a retirement would cost you: { $base_stake } as a rule,
    { $double_stake } if you have at least double your rival's prestige, and { $triple_stake } if you
    have more than triple. A raised stake { $stake_capped ->
        [yes] is never more than
       *[no] may be more than
    } the prestige that you have. { $stakes_on_points ->
        [yes] Whoever beats you on points gains a raised stake too, but you do not lose it.
       *[no] Stakes do not count in a win on points.
    } Both stakes are known before the challenge is answered.

mma-rule-round = A round
mma-rule-M16 = A fight goes to the first who wins { $rounds_to_win ->
        [one] a round
       *[other] { $rounds_to_win } rounds
    }. It starts at distance, which favours nobody.
mma-rule-M17 =
    Before each round the challenged fighter, and then the challenger, secretly picks { $most_fuel ->
        [one] one fuel card
       *[other] { $fuel_optional ->
                [yes] up to two
               *[no] one or two
            } fuel cards
    } and a triad: techniques in order, up to { $triad_size }, and at least one if they hold any.
    Techniques are attacks, defences and escapes. { $fuel_optional ->
        [yes] Any fuel will do, and you may also burn none.
       *[no] { $morale_sustains ->
            [yes] The first round needs stamina or strength; after it, morale will do.
           *[no] Every round needs stamina or strength; morale can only be a second card.
        }
    } { $fuel_burns ->
        [yes] The fuel is burnt when the cards are turned over.
       *[no] Fuel serves for one round, is set aside, and goes back to your hand when the fight is decided.
    }
mma-rule-M18 = { $fuel_optional ->
        [yes] <screen>House rule: you can fight on an empty tank. </screen>Nobody has to retire for lack of fuel.
       *[no] If a round is due and you have no { $morale_sustains ->
            [yes] fuel
           *[no] stamina or strength
        }, you must retire.
    }
mma-rule-M19 = { $fuel_optional ->
        [yes] You may
       *[no] If both are out of fuel, whoever has won more rounds wins on points; if they are level,
            nobody scores. You may also
    } choose to retire before any round but the first. Retiring is not a KO.
mma-rule-M20 = The triads are turned over in pairs, one card from each side at the same time.
mma-rule-M21 =
    An attack's power is its value, +{ $home_zone_bonus } in its home zone and +{ $speciality_bonus } if it
    is of your speciality. { $attacks_score ->
        [values] It scores its whole power, even if it meets a more powerful attack.
       *[wins] It scores +{ $attack_score } unless it meets an attack that is at least as powerful.
    }
mma-rule-M22 =
    A defence comes off if it meets the kind of attack that it stops: a strike, a takedown or a
    submission. An escape comes off if your rival holds you in their position and it meets an attack
    whose power is no more than its value. There is nothing to escape from at distance.
mma-rule-M23 = A defence or an escape that comes off wins you the round, but no card.{ $defences_spent ->
        [yes] {" "}<screen>House rule: a trick only works once. </screen>The card that came off goes to the basket.
       *[no] {""}
    }
mma-rule-M24 =
    That ends the round at once, by a margin of 1, with no roll and no injury. If you win the roll with
    no attack in your triad, it counts the same.
mma-rule-M25 =
    Otherwise each fighter rolls { $roll ->
        [pair] for every pair, a card with none against it included, and adds up those rolls,
       *[round] once, and adds
    } their scoring attacks and their modifiers.{ $roll ->
        [pair] {" "}Strength and double stamina count in every roll, and the other modifiers once.
       *[round] {""}
    } The higher total wins the round, and the difference is its margin. <screen>Our addition: </screen>a roll is { $dice_per_roll ->
        [one] one six-sided die
       *[other] two six-sided dice
    }.
mma-rule-M26 = On equal totals, both roll again.

mma-rule-modifiers = Modifiers
mma-rule-M27 =
    Strength: once you burn it you have +{ $strength_bonus } in every round of the fight, until your rival
    burns strength too.
mma-rule-M28 = Double stamina: +{ $double_fuel_bonus } if you burn { $fuel_optional ->
        [yes] more fuel cards in a round than your rival
       *[no] two fuel cards in a round and your rival one
    }.
mma-rule-M29 =
    Whoever wins a round picks where the next is fought: at distance, in the clinch or in guard. A
    margin of { $side_control_margin } also opens side control, and one of { $mount_margin } the mount.
mma-rule-M30 =
    The position gives whoever picked it +{ $clinch_bonus } in the clinch, +{ $guard_bonus } in guard,
    +{ $side_control_bonus } in side control and +{ $mount_bonus } in the mount. Those last three are on the ground.
mma-rule-M31 = Comeback: win a round that levels the fight, and you have +{ $comeback_bonus } in the next.
mma-rule-M32 =
    Specialist: if your triad holds any attacks of your rival's speciality, your rival has
    +{ $specialist_bonus } in that round.
mma-rule-M33 =
    Each injury from this fight takes { $fresh_injury_penalty } off your roll, and each one that you brought
    into it takes { $old_injury_penalty }.

mma-rule-after-round = After a round
mma-rule-M34 = The loser suffers an injury for each full { $injury_margin } of margin, even in a KO.
mma-rule-M35 = A margin of { $ko_margin } or more is a KO.
mma-rule-M36 =
    It is also a KO when your injuries, old and fresh, reach { $ko_injuries }. If the last attack to score
    was a submission, the KO is called a submission, and counts the same.
mma-rule-M37 =
    You are out of the game if you lose a round by { $brutal_margin } or more, which is a brutal KO, or on
    your KO number { $career_kos }.
mma-rule-M38 =
    The winner takes any one card of the loser's triad. The loser keeps one of the others, and the
    last goes to the basket.
mma-rule-M39 =
    A short triad is shared in that order while it lasts. After a win by defence the loser keeps up to
    two cards. The winner's triad goes back to their hand. All the cards of a fighter who is out go to
    the basket, and nobody takes any.

mma-rule-after-fight = After a fight
mma-rule-M40 = A win on points gives { $win_prestige } prestige{ $stakes_on_points ->
        [yes] , or the loser's raised stake if that is more
       *[no] {""}
    }, and costs the loser none.
mma-rule-M41 =
    A win by KO or retirement gives { $win_prestige } prestige and { $base_stake } more that the loser pays.
    <screen>Our reading: </screen>what the loser pays is their stake, so a favourite pays more.<paper> The winner gains it even if the loser has less.</paper>
mma-rule-M42 = { $refill_after_fight ->
        [0] Nobody draws after a fight.
       *[other] After a fight, both fighters draw until they hold { $refill_after_fight }.
    }

mma-rule-injuries = Injuries
mma-rule-M43 = Injuries outlast the fight, and they add up.
mma-rule-M44 =
    On your turn you may sacrifice stamina, strength, morale or bulk. Each card heals one injury, or
    { $physio_heals } if you show a physio, which you keep.
mma-rule-M45 =
    Bulk roll: if you are injured and hold bulk, you may roll against a neutral die, once in your turn
    and once before each round. You show all your bulk cards, and each adds +{ $bulk_fight_bonus } in a fight
    or +{ $bulk_rest_bonus } outside one. Old injuries heal first.
mma-rule-M46 =
    Beat the neutral die and an injury heals. Tie, and it heals but you lose a bulk card. Fall short,
    and you lose the card for nothing.

mma-rule-doping = Doping
mma-rule-M47 = Holding more than { $hand_limit } cards is doping.{ $doping_dice ->
        [0] {""}
       *[other] {" "}<screen>House rule: doping works. </screen>Begin a fight doped, and with each die you secretly roll
            { $doping_dice } more. The best one counts, and it is the only one that <screen>the table sees</screen><paper>you announce</paper>.
    }
mma-rule-M48 =
    You may risk it, up to { $most_cards } cards<screen>, and only you are warned</screen>. Everyone sees who draws and who
    discards, but <screen>hands are never counted for you: keep your eyes open. Bots lose count too, all but
    the hard ones.</screen><paper>nobody may count a rival's hand except in a test.</paper>
mma-rule-M49 =
    You may demand a test of one rival in your turn, and of your opponent once in a fight, before you <screen>commit</screen><paper>plan</paper> a round. In a fight it counts the cards that they began it with. A clean test costs you
    { $clean_test_cost } prestige.
mma-rule-M50 = A cheat who is caught in a fight loses it there and then, as by KO, and loses { $doping_loss } prestige<paper>, or more (M52)</paper>.
mma-rule-M51 =
    A cheat who is caught outside a fight loses one card to each rival, who chooses it, starting on the
    cheat's right, against the order of play. <screen>Our reading: </screen>the hand lies face up while they choose.
mma-rule-M52 =
    In a fight, a cheat whose stake is over { $doping_loss } loses that
    instead; the rival gains as for a KO, and it goes on the cheat's record as one. The cheat then
    discards down to { $hand_limit }, and so does anyone who is over the limit after taking a card from them.

mma-rule-own-cards = Cards of your own
mma-rule-M53 =
    A technique that needs a position cannot go into a triad in any other. Abilities happen after the
    round's own injuries, the winner's first, and only on cards that were turned over before the round
    ended. They never knock out the round's winner, who stops one injury short. A finish counts as a
    KO, and a win by defence has a margin of 1.<screen> A style that a deck brings can be a speciality.</screen>
