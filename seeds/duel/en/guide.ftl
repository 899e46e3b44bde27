# Whatever the bots do, the learner attacks, sees a reckoning and sees blows land. So those lessons
# hold all the rules, and the others only say what to do.
duel-guide-welcome = Every body has five parts. With all five wounded you are dead, and the last one
    alive wins. This short duel ends after { $max_laps } laps: then whoever has most parts wins.
duel-guide-attack = Aim at a part, with the arrows and Enter or by typing "attack head". Your rival
    may defend it, which stops the blow, or strike back, which leaves both attacks in the air.
duel-guide-answer = Now you are attacked. Under the buttons you can read what each answer would do.
duel-guide-sum = After every answer comes the reckoning. Alma fría says two numbers and Enigma an
    operation. Resolo splits the numbers up and works it out. Even gives an extra turn to the
    attacker, odd to the rival: one more attack, with no answer, or a guard.
duel-guide-extra = The extra turn is yours. A guard stops one attack, even one that is already in the
    air. After this, all the attacks land.
duel-guide-landing = The attacks land in the order spoken, one at a time. A wounded part is
    bandaged, and cannot be attacked again.
duel-guide-roles = You are not in this exchange, so you get a role in its reckoning. Chance plays any
    that is left over. The roles rotate by themselves.
duel-guide-alma-fria = Alma fría types any two whole numbers above { $numbers_above }. They stay
    hidden until Enigma has picked the operation.
duel-guide-enigma = Enigma picks the operation without seeing the numbers.
duel-guide-resolo = Resolo uses every digit once, in two pieces or more. To add, 111 and 20 can be
    "111 20", which is odd, or "1 11 2 0", which is even. So you pick whom to help.
duel-guide-recap = That is the whole game: attack, answer, reckoning, extra turn, and the blows land.
    The dead play on: they get first pick of the roles, and a dead Resolo can take revenge.
