treari-hint-bolt = Play { $card } on { $target }, the most dangerous combatant that it can reach.
treari-hint-shoot = Play { $card } against { $target }: your Shots can bring it to 0.
treari-hint-punch = Play { $card } on { $target }, so that it neither blocks nor attacks.
treari-hint-stun = Stun { $target }, the most dangerous of them.
treari-hint-deploy = Field { $card }, the best combatant in your hand.
treari-hint-equip = Give { $card } to { $target }: the strongest combatant rules the field.
treari-hint-heal = Heal yourself with { $card } while your die has room.
treari-hint-make-room = Spend { $card } on yourself: it heals nothing, but you will draw another
    card.
treari-hint-attack = Attack { $rival }: you stand to gain more than you lose.
treari-hint-finish = Attack { $rival }, whose blockers cannot save their last life.
treari-hint-hunt = Send { $unit } at { $target }: that combat favours you.
treari-hint-lives = Send { $unit } at their lives: no combat is worth more.
treari-hint-launch = Launch the attack: sending more would gain nothing.
treari-hint-end-turn = End your turn: nothing else would gain you anything now.
treari-hint-fight = Fight: { $unit } comes out ahead.
treari-hint-call-off = Call it off: { $unit } gains nothing by that combat.
treari-hint-protect = Play { $card } to protect { $unit }.
treari-hint-block = Block { $unit } with { $blocker }: that is better for you than letting it
    through.
treari-hint-stop = Play { $card } on { $unit } to stop its attack.
treari-hint-unblock = Play { $card } on { $unit } to undo its block.
treari-hint-boost = Play { $card } to strengthen { $unit }: it changes the combat.
treari-hint-save = Save { $rival } with { $card }, or you will face a stronger rival alone.
treari-hint-pass = Pass: no answer is worth its cost.
treari-hint-no-answer = Pass: you have no answer.
