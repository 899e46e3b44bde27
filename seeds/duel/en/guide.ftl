duel-guide-welcome = Every body has five parts: head, arms, centre, legs and feet. With all five
    wounded you are dead, and the last one alive wins. The hint always offers a good move, but the
    choice is yours.
duel-guide-rival = The living take turns to attack. First choose a rival, with the arrows and Enter.
    The five dots by each name are their parts, from head to feet.
duel-guide-attack = Now aim at a part, with the arrows and Enter or by typing "attack head". That
    opens an exchange: your rival may defend the part, or strike back at you.
duel-guide-answer = You are under attack. Defend, and the blow is stopped. Strike back, and both
    attacks hang in the air until the exchange ends. Under the buttons you can read what would
    happen.
duel-guide-counter = Your rival struck back. You may defend, which gives up your own attack, or
    press on and let both attacks land.
duel-guide-reckoning = After the answer comes the reckoning, a sum that gives one duellist an extra
    turn: one more attack, or a defence. It has three roles, on the right.
    Onlookers play them, and chance plays any left over.
duel-guide-sum = Alma fría said two numbers and Enigma an operation. Resolo split the numbers into
    pieces and worked it out. Even gives the extra turn to the attacker, and odd to the rival.
duel-guide-extra = The extra turn is yours. Attack (»), and this time there is no answer, or { $extra_defence ->
        [heal] heal a wounded part.
        [block] block the attack that is in the air. You cannot do both.
       *[guard] set a guard (◆), which stops one attack, even one that is already in the air.
    }
duel-guide-landing = As the exchange ends, the attacks land in the order spoken. A wounded part (×)
    is bandaged, and is not attacked again.
duel-guide-guard = { $extra_defence ->
        [block] A block stops the one attack that was in the air, and leaves nothing behind.
       *[guard] A guard (◆) stays on its part until it has stopped an attack.
    }
duel-guide-roles = You are not in this exchange, so you get a role in its reckoning. The roles
    rotate, and in time you will play all three. Enter accepts.
duel-guide-alma-fria = You are Alma fría, who says any two whole numbers above { $numbers_above }.
    They stay hidden until Enigma has picked the operation.
duel-guide-enigma = You are Enigma, who picks add, subtract, multiply or divide without seeing the
    numbers. The operation is applied to Resolo's pieces.
duel-guide-resolo = You are Resolo. Use every digit once, in two pieces or more: to add, 111 and 20
    can be "111 20", which is odd, or "1 11 2 0", which is even. So you pick whom to help.
duel-guide-by-hand = By hand there are no ready pieces. Type yours and their result, as in
    "1 11 2 0 = 14". A wrong result leaves the say to chance.
duel-guide-death = With five wounds a player is dead, and strikes no more. The dead get first pick
    of the roles, and a dead Resolo can take revenge.
duel-guide-recap = That is the whole game: attack, answer, reckoning, extra turn, and the blows
    land. Next, play with friends, who make better Resolos, or try the house edition, where it
    matters which part you hit.

# The rules of other editions, each under the name of its option.
duel-guide-short_reach = Here a counter-attack reaches only a part next to the one attacked, and an
    extra attack only one next to your first. The order is head, arms, centre, legs, feet.
duel-guide-defence_tires = Defending leaves you winded (~): you cannot defend the next attack on
    you. Save it for a blow that matters.
duel-guide-defence_needs_neighbour = Parts protect their neighbours. A part can be defended only
    while one next to it is whole.
duel-guide-extra_attack_pierces = Here the extra attack goes straight through a guard.
duel-guide-sealed_sides = Sides are sealed here: a coin says who owns even only after Resolo has
    spoken, so nobody can help a friend.
duel-guide-roles_vote = Here each role is a vote for even or odd: the first number, the sign (+ and ×
    are even) and the result. Two votes give the extra turn{ $upset_faces ->
        [0] .
       *[other] , unless a die then shows { $upset_faces } or less.
    }
duel-guide-mixed_digits = Here each of your numbers needs an even digit and an odd one, like 47. That
    leaves Resolo a real choice.
duel-guide-bouts = A death ends only the bout, and both get up whole. The first to win
    { $bouts_to_win } bouts (★) wins the match.
duel-guide-unanswered = That attack could be neither defended nor countered, so it landed at once.
duel-guide-no-reckoning = Here a defence ends the exchange. There is a reckoning, and an extra turn,
    only while attacks are in the air.
