treari-how-1-title = The idea
treari-how-1 = Your dice are your lives, and no die goes past 6. You put superheroes on the field and send them at the other
    players. The last player with any lives wins.{ $fallen_choose ->
        [yes] {" "}If you fall, you still choose every lap between two events that may strike the
            planet.
       *[no] {""}
    }
treari-how-2-title = Your turn
treari-how-2 = Draw { $turn_draw }. Then, in any order, field { $combatants_per_turn ->
        [one] a combatant
       *[other] up to { $combatants_per_turn } combatants
    } (a hero, or a militia that fights alone), play as many other cards as you like, and
    attack one rival. In the first lap nobody attacks. After every turn all hands refill to
    { $refill_to }, so spend freely.
treari-how-3-title = The cards
treari-how-3 = Grey heroes have a strength and an ability. An orange militia adds to a hero's
    strength and dies in its place. Blue actions happen at once: a Bolt destroys, a Punch stuns (no
    attacking or blocking until its owner's next turn is over), a
    Shot adds or takes strength, a Shield stops a blow, a Healing gives lives and a Weapon adds
    strength for good. Green events happen to everyone as they are drawn.
treari-how-4-title = An attack
treari-how-4 = { $targets ->
        [player] Send your combatants at the rival's lives.
        [field-first] Send a combatant at each of the rival's unstunned ones, and the rest at their lives.
       *[free] Send each combatant at the rival's lives or at one of their combatants.
    } Each one that reaches the lives takes { $lives_per_hit }. First anyone may answer, with an action or by blocking with a combatant, for themselves or for somebody else. In a fight the weaker dies, and both on a tie.
treari-how-5-title = For example
treari-how-5 = Ana sends two heroes at Luis's lives: a 3 with a militia, which makes 4, and a 2.
    Luis blocks the 4 with his own 4. It is a tie: his hero dies, but Ana loses only the militia.
    Her 2 would get through, so Eva, who wants Luis as an ally, stops it with a Shield. Luis keeps
    all his lives.
treari-how-keys-title = At the table
treari-how-keys = Each player has a row in their colour: lives, cards in hand and combatants. ★ marks
    whose turn it is. A combatant shows its strength, name, ability and state; (I) means that Inspect
    has the rest. A result plays in steps, and » marks the cards that take part. * marks a
    card that is new in your hand. Your number always
    means “that is me”: it opens your hand, answers an attack, or calls one while it is being sent.
    A attacks, X sends everyone and E ends the turn. In the pause menu you can say “only ask me when
    I am the target”. Alone among bots, S skips to your turn.
