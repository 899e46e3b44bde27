# The printed kit's guide. Its marks are explained in app/workshop/kit/booklet.py.

duel-kit-1-title = What you need
duel-kit-1 =
    • { $players }, | a six-sided die, a pencil with an eraser and scrap paper.
    • A body sheet | for each player.
    { $has_roles ->
        [yes] • Three role cards: | Alma fría, Enigma and Resolo. Two players do not need them.
       *[no] {""}
    }

duel-kit-2-title = Set-up, and who begins
duel-kit-2 =
    •# Take a body sheet each, with nothing ringed, and keep it where all can see it.{ $has_roles ->
        [yes] {" "}Put the role cards in the middle.
       *[no] {""}
    }
    •# Everyone rolls a die, and the highest attacks first; those who tie roll again. Turns go clockwise, skipping the dead. A lap is one turn for each. Tally the laps: after lap { $max_laps }, { $has_bouts ->
        [yes] most bouts and then fewest hits wins
       *[no] fewest hits wins
    }.

duel-kit-3-title = The aim
duel-kit-3 =
    Your body has five parts, in this order: head, arms, centre, legs and feet. With all five hit you are dead. The last one alive wins.{ $has_bouts ->
        [yes] {" "}In a match of just two players, a death only ends a bout: rub out both bodies, and the loser attacks first. The first to win { $bouts_to_win } bouts wins.
       *[no] {""}
    } A part that is hit cannot be attacked again.

duel-kit-4-title = Your turn: an exchange
duel-kit-4 =
    •# Attack. | Pick a living rival, and name any unhit part of theirs. You two are the duellists. The attack is "in the air": do not mark it yet.
    •# The rival must answer, | in one of two ways. To defend stops the attack.{ $defence_tires ->
        [yes] {" "}It also leaves them winded: they cannot defend against the next attack that opens an exchange with them, whoever makes it. After that attack, they rub out "winded"; counter-attacks and extra attacks do not count.
       *[no] {""}
    }{ $defence_needs_neighbour ->
        [yes] {" "}A part can only be defended if one next to it is unhit.
       *[no] {""}
    } To counter-attack, they name an unhit part of yours{ $short_reach ->
        [yes] {" "}next to the part that you named: against arms, your head or centre. Head and feet have one neighbour each
       *[no] {""}
    }. Then both attacks are in the air.{ $short_reach ->
        [yes] {" "}If they can do neither, your attack hits at once and the turn ends.
       *[no] {""}
    }{ $counters_answered ->
        [yes] {" "}After a counter-attack you may press on, or defend against it and give up your own attack, so that neither is in the air.
       *[no] {""}
    }
    •# The reckoning | gives one duellist an extra turn. { $reckoning ->
        [after-counter] There is one only if attacks are in the air. If not, the turn ends here.
       *[always] There is one after a defence, too.
    }
    •# The extra turn | must be spent on one move: an attack or a defence.
    •# The attacks land, | in the order spoken: the first, the counter-attack, the extra one. Ring each part that is hit. Whoever dies lands nothing more.
    Then the turn passes to the player after the attacker.

duel-kit-5-title = The reckoning
duel-kit-5 = { $has_roles ->
        [no] Roll the die. Even gives the extra turn to the attacker, and odd to the rival.
       *[yes] Everyone but the duellists may take one role card, afresh for each reckoning: the dead first and then the living, both clockwise from the attacker.
            If nobody takes any, as with two players, just roll the die: even gives the extra turn to the attacker, odd to the rival, and the reckoning is over. Otherwise:
            •# Alma fría | secretly writes two whole numbers above { $numbers_above }, of { $most_digits } digits at most.{ $mixed_digits ->
                [yes] {" "}Each needs an even digit and an odd one.
               *[no] {""}
            }
            •# Enigma, | without seeing them, says add, subtract, multiply or divide. Then the numbers are shown.
            •# Resolo | { $reorder_digits ->
                [yes] makes two or more numbers out of their digits, in any grouping and order, using each digit once
               *[no] may cut each number into pieces, keeping all the digits in their order
            }, and puts the operation between them all. Work from left to right, and round the result up. From 101 and 12, adding, Resolo could make
            101 + 12 = 113, which is odd, or 10 + 1 + 1 + 2 = 14, which is even. Zero is even, a minus sign does not matter, and nobody may divide by zero.
            { $roles_vote ->
                [yes] •# Count three votes, | each even or odd: Alma fría's first number, Enigma's sign (+ and × are even, − and ÷ odd) and Resolo's result. The majority is the outcome. If the first two agree, Resolo may skip the sum.
               *[no] {""}
            }
            •# Whose it is. | { $sealed_sides ->
                [yes] Only now, roll the die for the sides. On 1 to 3, even is the attacker's and odd the rival's. On 4 to 6, it is the other way round.
               *[no] Even gives the extra turn to the attacker, and odd to the rival.
            }
            { $roles_vote ->
                [no] {""}
               *[yes] { $upset_faces ->
                    [0] {""}
                   *[other] •# The upset. | Roll the die. On { $upset_faces } or less, the extra turn goes to the other duellist instead.
                }
            }
    }

duel-kit-6-title = The die plays a role that nobody takes
duel-kit-6 = { $has_roles ->
        [no] {""}
       *[yes] Anyone rolls for it.{ $roles_vote ->
                [yes] {" "}Its say is a vote like any other.
               *[no] {""}
            } A player with a role may also leave their say to the die.
            • Alma fría: | wait until Enigma has spoken. Then, for each of the two numbers, { $digits ->
                [0] roll once and add { $numbers_above }
               *[other] roll { $digits } times and write the rolls down as its digits
            }. Whatever comes up is allowed.
            • Enigma: | 1 is add, 2 subtract, 3 multiply and 4 divide. On 5 or 6, roll again.
            • Resolo: | roll once. Whether it is even or odd stands for the result, and no sum is worked.
    }

duel-kit-7-title = The extra turn
duel-kit-7 =
    • Attack | an unhit part of the other duellist, who cannot answer. { $only_beside ->
        [yes] It must be next to the part that your own attack in the air is going for. If there is no such part, you must defend.
       *[no] The attacker must pick a part other than the one that they first attacked, unless no other is left. { $counter_repeats ->
                [yes] The rival may repeat a part, though it is only ever hit once.
               *[no] Likewise the rival, with the part of their counter-attack.
            }{ $short_reach ->
                [yes] {" "}But if you have an attack in the air, the new one must go to a part next to its target, unless that leaves you with no move at all.
               *[no] {""}
            }
    }
    • Or defend. | { $extra_defence ->
        [heal] Heal one of your parts that was hit, before the attacks in the air land. With none hit, you must attack.
        [block] Block the attack that is in the air against you: it does not land, and yours still does.{ $reckoning ->
                [always] {" "}With none to block, you must attack.
               *[after-counter] {""}
            }
       *[guard] Ring "guard" on an unhit part of yours that has none. A rival who has just defended must pick another part, if there is one. The next attack to
            land there, even one already in the air, rubs out the guard and does not hit.{ $extra_attack_pierces ->
                [yes] {" "}But an extra turn's attack rubs it out and hits too.
               *[no] {""}
            }
    }{ $defence_tires ->
        [yes] {" "}This defence is allowed even when you are winded or the part has no unhit neighbour, and it does not wind you.
       *[no] {""}
    }

duel-kit-chapter-house = Further rules, which override those above

## Sheets

duel-kit-body = Your body
duel-kit-body-text = Ring in pencil. With all five parts hit, you are dead.{ $defence_tires ->
        [yes] {" "}While winded, you cannot answer an attack by defending.
       *[no] {""}
    }
duel-kit-name = Name
duel-kit-hit = hit
duel-kit-guarded = guard
duel-kit-breath = After defending
duel-kit-winded = winded
duel-kit-bouts = Bouts won (two players)
