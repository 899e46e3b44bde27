treari-hint-bolt = Play { $card } on { $target }, the most dangerous combatant that it can reach.
treari-hint-shoot = Play { $card } against { $target }: your Shots can bring it to 0.
treari-hint-punch = Play { $card } on { $target }, so that it neither blocks nor attacks.
treari-hint-deploy = Field { $card }, the best combatant in your hand.
treari-hint-equip = Give { $card } to { $target }, the best combatant that can carry it.
treari-hint-heal = Heal yourself with { $card } while your die has room.
treari-hint-make-room = Spend { $card } on yourself: it heals nothing, but you will draw another
    card.
treari-hint-attack = Attack { $rival }: you stand to gain more than you lose.
treari-hint-finish = Attack { $rival }, whose blockers cannot save their last life.
treari-hint-hunt = Send { $unit } at { $target }: that combat favours you.
treari-hint-lives = Send { $unit } at their lives: they must block it or lose some.
treari-hint-launch = Launch the attack: sending more would gain nothing.
treari-hint-end-turn = End your turn: nothing else would gain you anything now.
treari-hint-keep = End your turn and keep { $card }, for a bigger target or to stop an attack.
treari-hint-fight = Let { $unit } fight: the blocker's side loses more than yours.
treari-hint-call-off = Call it off: { $unit } gains nothing by that combat.
treari-hint-protect = Play { $card } to protect { $unit }.
treari-hint-block = Block { $unit } with { $blocker }: that is better for you than letting it
    through.
treari-hint-stop = Play { $card } on { $unit } to stop its attack.
treari-hint-withdraw = Play { $card } on { $unit } to spare it a combat that it would not win.
treari-hint-unblock = Play { $card } on { $unit } to undo its block.
treari-hint-boost = Play { $card } to strengthen { $unit }: your Shots can turn that combat.
treari-hint-save = Save { $rival } with { $card }, or you will face a stronger rival alone.
treari-hint-pass = Pass: no answer is worth its cost.
treari-hint-no-answer = Pass: you have no answer.
treari-hint-aim = Choose { $target }, the most dangerous of them.
treari-hint-aim-to-kill = Choose { $target }: that brings its strength to 0.
treari-hint-favour = Choose { $target }, your best combatant.
treari-hint-engage = Send { $unit } at { $target }: that opens the way to their lives.
treari-hint-forced = No attack looks good, but someone must go: send { $unit } at { $has_target ->
        [yes] { $target }
       *[no] their lives
    }.
treari-hint-all-sent = Launch the attack: nobody else can go.
treari-hint-omen = Choose { $card }: it leaves the match closer.
treari-hint-play = Play { $card }: used that way, it helps you more than it helps your rivals.
treari-hint-play-answer = Play { $card } now: the attack will end better for you.
treari-hint-play-spare = Play { $card }: it changes little, but it makes room for another card.
