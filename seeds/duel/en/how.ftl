duel-how-1-title = The idea
duel-how-1 = You have five parts: head, arms, centre, legs and feet. With all five wounded you are
    dead. The last one alive wins. Each part's label says how it is: whole (●), guarded (◆),
    wounded (×), or in danger (!) from an attack that has yet to land.{ $bouts_to_win ->
        [one] {""}
       *[other] {" "}Two players fight again until one has won { $bouts_to_win } bouts.
    }

duel-how-2-title = Your turn
duel-how-2 = Each lap, you attack one part of a rival. They defend it, which stops the blow, or strike back at a
    part of yours, which leaves both attacks in the air.{ $counters_answered ->
        [yes] {" "}You may then give up your attack to defend against theirs.
       *[no] {""}
    }{ $short_reach ->
        [yes] {" "}They can only strike back at a part next to the one that you attacked.
       *[no] {""}
    }{ $defence_tires ->
        [yes] {" "}Defending leaves you winded: you cannot defend the next attack on you.
       *[no] {""}
    }{ $defence_needs_neighbour ->
        [yes] {" "}A part with no whole neighbour cannot be defended.
       *[no] {""}
    }

duel-how-3-title = The reckoning
duel-how-3 = { $reckoning ->
        [after-counter] If attacks are in the air, a sum gives one of you an extra turn.
       *[always] Then a sum gives one of you an extra turn.
    } Alma fría says two numbers above { $numbers_above }. Enigma, without seeing them, says add,
    subtract, multiply or divide. Resolo regroups their digits into pieces and works it out, rounding
    up. { $sealed_sides ->
        [yes] A coin then says who owns even and who odd.
       *[no] Even is for the attacker, and odd for the rival.
    } { $roles ->
        [chance] Chance plays all three roles.
       *[players] Onlookers play the roles, the dead first, and chance plays the rest.
    }{ $roles_vote ->
        [yes] {" "}When anyone plays one, it is a vote instead: the first number and the sign (+ and × are even) vote, the result breaks a tie, and a die of { $upset_faces } or less overturns it all.
       *[no] {""}
    }

duel-how-4-title = The extra turn
duel-how-4 = Attack again with no answer{ $short_reach ->
        [yes] , next to the part that you first went for
       *[no] {""}
    }, or { $extra_defence ->
        [heal] heal one of your wounds.
        [block] block the attack that is coming at you.
       *[guard] put a guard on a part of yours, which stops one attack.
    } Then the attacks land, in the order spoken.

duel-how-5-title = An example
duel-how-5 = Ana attacks Luis's head, and Luis strikes back at her arms. The numbers are 101 and 112,
    and the operation is add. Left whole they make 213, which is odd. But Resolo splits them:
    1 + 11 + 12 + 0 = 24, which is even, Ana's side. She spends the extra turn attacking his arms. Now
    it all lands: Luis is wounded in the head and the arms, and Ana in the arms.

duel-how-keys-title = At the keyboard
duel-how-keys = Choose with the arrows and Enter, or type as you would speak: "kick his legs", "duck",
    "add". One line can make several says, with commas between them: "attack head, defend", or
    "101 112, add, even". For a harder game, turn on "Resolo by hand" in the pause menu.
