duel-guide-welcome = Every body has five parts: head, arms, centre, legs and feet. Hit all five
    of your rival's first, and you win. The hint always offers a good move, but the choice is yours.
duel-guide-attack = An exchange opens with an attack. Aim with the arrows and press Enter, or
    say it in writing: "attack head". Your rival may then defend or strike back.
duel-guide-answer = You are under attack. Defend, and the blow is stopped. Strike back, and both
    attacks hang in the air until the exchange ends, your rival's landing first. Under
    the buttons you can read what would happen.
duel-guide-reckoning = Now the reckoning: Alma fría says two numbers, Enigma an operation, and
    Resolo splits the numbers and works it out. Even gives the attacker an extra turn;
    odd gives it to the rival.
duel-guide-extra = The extra turn is yours. Attack another part (»), with no answer this time, or set
    a guard (◆), which stops one attack, even one that is already in the air.
duel-guide-landing = As the exchange ends, the attacks land in the order spoken. A wounded part (×)
    never heals and is not attacked again. Whoever dies strikes no more.
duel-guide-guard = A guard (◆) stays on its part until it has stopped an attack. It takes two blows
    to wound there.
duel-guide-onlookers = With two players, chance does the reckoning. With more, the roles go to the
    onlookers, the dead first. Resolo can nearly always pick the result, and that is
    how the dead take their revenge.
