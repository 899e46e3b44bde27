duel-rule-bodies = Bodies
duel-rule-D1 = Your body has five parts: head, arms, <screen>legs, centre and feet</screen><paper>centre, legs and feet</paper>.
duel-rule-D2 = Once all five have been hit you are dead, and neither attack nor defend again.
duel-rule-D3 =
    Hits count together whoever lands them, and a part that is hit cannot be attacked again.
    The last player alive wins. If several are alive after lap { $max_laps }, the one with the
    fewest hits wins, and a tie is a draw.

duel-rule-exchange = An exchange
duel-rule-D4 =
    The living take turns to attack, clockwise. On your turn, pick a living rival and name a
    part: "attack head".
duel-rule-D5 =
    The rival has two answers. "Defend head" stops the attack. <screen>"Attack feet"</screen><paper>"Attack arms"</paper> lets it come, and
    aims at a part of the attacker instead.
duel-rule-D6 =
    After a counter-attack both attacks are in the air. { $counters_answered ->
        [yes]
            The attacker then either presses on, or defends against the counter-attack and so
            gives up their own attack: then neither lands.
       *[no] The attacker gets no answer to it<screen>, and can only hope for the extra turn</screen>.
    }
duel-rule-D7 = { $reckoning ->
        [after-counter]
            A defence ends the exchange. Only when a counter-attack leaves two attacks in the air
            does the reckoning follow: a sum that awards an extra turn.
       *[always] Whichever the answer, the reckoning comes next: a sum that awards an extra turn.
    }

duel-rule-extra = The extra turn
duel-rule-D8 = An even result gives the extra turn to the attacker, and an odd one to the rival.{ $sealed_sides ->
        [yes] {" "}At this table a coin may swap the sides (D22).
       *[no] {""}
    }{ $roles_vote ->
        [yes] {" "}When anyone plays a role, a vote decides instead (D30).
       *[no] {""}
    }
duel-rule-D9 =
    Spend it in one of two ways: attack the other duellist, who cannot answer, or defend a part
    of your own.<screen> If the attacker attacks, it must be another part; if the rival defends, it must
    be another part too.</screen><paper> Which parts are allowed is under "The extra turn", above.</paper>
duel-rule-D10 =
    "Another" is any but the part that the attacker attacked, or the rival defended, in this
    exchange, unless no other is left. { $counter_repeats ->
        [no] Nor may the rival aim again at the part of their counter-attack, if another is left.
       *[yes]
            The rival may attack any unhit part, even the one of their counter-attack, though a
            second blow there does nothing if the first one hits.
    }
duel-rule-D11 = { $extra_defence ->
        [heal]
            Defending in the extra turn heals one of your parts that was hit, before the attacks
            in the air land. With no wound, you can only attack.<screen> There are no guards.</screen>
        [block]
            Defending in the extra turn blocks the attack that is in the air against you.<screen> It leaves
            no guard behind.</screen>
       *[guard]
            Defending in the extra turn sets a guard on an unhit part that has none. The guard
            stays until it absorbs one attack, even one that is already in the air. { $extra_attack_pierces ->
                [yes] But the attack of an extra turn goes through it: the part is hit, and the guard is lost.
               *[no] It stops the attack of an extra turn too.
            }
    }
duel-rule-D12 =
    Then the attacks land, in the order they were spoken. Whoever dies lands nothing more, so
    two players never die together.

duel-rule-reckoning = The reckoning
duel-rule-D13 = Alma fría <screen>says</screen><paper>secretly writes</paper> two whole numbers above { $numbers_above }.
duel-rule-D14 =
    Enigma says an operation<screen>, by its name or its sign</screen>: add, subtract, multiply or divide. <screen>Both
    are meant to speak at random, so our reading is that </screen>the numbers stay hidden until then.
duel-rule-D15 =
    Resolo cuts the numbers into pieces at will, and applies the operation to the pieces. From
    <screen>111 and 20, adding, Resolo can make 1 + 11 + 2 + 0 = 14</screen><paper>101 and 12, adding, Resolo can make 10 + 1 + 1 + 2 = 14</paper>.<screen> How the pieces may be combined is a
    reading (D16).</screen>
duel-rule-D16 =
    There must be at least two pieces, and they use every digit exactly once{ $reorder_digits ->
        [no] . Resolo only cuts: the digits keep their order, and no piece takes from both numbers.
       *[yes] , in any grouping and order.
    }
    The numbers may be left whole, and "05" is worth 5. Each of Alma fría's numbers has at most
    { $most_digits } digits.
duel-rule-D17 = A result with decimals goes up to the next whole number: 9.1 is 10, and 100.9 is 101.
duel-rule-D18 =
    Work from left to right, exactly, and round only at the end. A result may be negative, and
    0 is even. <screen>If the pieces would divide by zero, Resolo tries again.</screen><paper>Nobody may divide by zero.</paper>

duel-rule-roles = The three roles
duel-rule-D19 =
    The dead may play Alma fría, Enigma or Resolo, and so may the living who are not in the
    exchange.
duel-rule-D20 = { $roles ->
        [chance] At this table nobody chooses a role: chance plays all three.
       *[players]
            Nobody takes more than one role. The dead choose first and then the living, both
            clockwise from the attacker. <screen>Chance</screen><paper>The die</paper> plays any role left over, and anyone in a role
            may leave their say to <screen>chance</screen><paper>the die</paper>.<paper> If nobody takes any, one roll stands for the whole reckoning.</paper>
    }
duel-rule-D21 =
    Chance takes no side: when it plays all three roles, even and odd are equally likely. As
    Resolo it tosses a coin and looks briefly for pieces of that parity. Its numbers have at
    most { $chance_digits } digits.
duel-rule-D22 = { $sealed_sides ->
        [yes]
            The sides are sealed. Only after Resolo has spoken does a coin decide which duellist
            owns even, so Resolo cannot favour either.
       *[no] { $roles_vote ->
            [yes] Resolo can nearly always choose the result, but it is only one vote of three (D30).
           *[no]
                A player who is Resolo can nearly always choose who gets the extra turn, and that
                is how the dead take revenge. To prevent it, play with sealed sides: a coin then
                decides who owns even after Resolo has spoken.
        }
    }

duel-rule-speech = Saying it
duel-rule-D23 =
    You can type any move as you would say it: "attack head", "defend head", "add", "symbol +"
    or just "+". With several rivals, add a name or a seat number. One line can hold several says,
    in their order: "attack head, defend", or "111 20 add even".
duel-rule-D24 =
    Spanish and English both work at any time. Capitals, accents, articles, quotes and spare
    spaces do not matter, and the usual synonyms and signs are understood. Separate numbers and
    pieces with spaces, commas or "and"; Resolo may also use the operation's sign. If your words
    are unclear you are told why, and keep your turn. Every move can be made without typing, too.
duel-rule-leaving = Leaving
duel-rule-D25 =
    Anyone alive may concede at any time. They are out, and take no more roles: <screen>chance</screen><paper>the die</paper> plays the
    one that they held. If they were attacking or under attack, that exchange is called off and
    nothing lands.

duel-rule-house = The house edition
duel-rule-D26 = { $short_reach ->
        [yes]
            The body runs head, arms, centre, legs, feet. A counter-attack must go to a part next
            to the one attacked, and an extra attack to a part next to the one that your attack in
            the air is going for, unless that leaves the extra turn with no move. An attack that
            can be neither defended nor countered lands at once.
       *[no] Any attack can reach any part. In the house edition, only the opening one can.
    }
duel-rule-D27 = { $defence_tires ->
        [yes] Defending leaves you winded: you cannot answer <screen>the next attack on you</screen><paper>the next attack that opens an exchange with you</paper> with a defence.
       *[no] You may defend as often as you like. In the house edition, never twice running.
    }
duel-rule-D28 = { $defence_needs_neighbour ->
        [yes]
            Parts protect their neighbours. To answer an attack with a defence, you need an unhit
            part next to the one attacked.
       *[no] Any part can be defended. In the house edition, it needs an unhit part next to it.
    }
duel-rule-D29 = { $bouts_to_win ->
        [one] One death settles a match of two. The house edition plays the best of three bouts.
       *[other]
            Two players fight bouts until one has won { $bouts_to_win }. After a death both get up
            whole, and the loser attacks. After the last lap, bouts count before hits. A larger
            table fights once.
    }
duel-rule-D30 = { $roles_vote ->
        [yes]
            When anyone plays a role, the three says are votes for even or odd: Alma fría's first
            number, Enigma's sign (+ and × are even, − and ÷ odd) and Resolo's result. Two votes
            give the extra turn{ $upset_faces ->
                [0] .
                [one] , unless a die then shows 1, which gives it to the other duellist.
               *[other] , unless a die then shows { $upset_faces } or less, which gives it to the other duellist.
            }
       *[no] Resolo's result alone counts. In the house edition, all three roles vote.
    }
duel-rule-D31 = { $mixed_digits ->
        [yes] Each number that Alma fría makes up needs an even digit and an odd one, so that Resolo has a choice.
       *[no] Alma fría may use any digits. In the house edition, each number mixes even and odd ones.
    }
