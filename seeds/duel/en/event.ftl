duel-event-attacked = { $seat } attacks { $target }'s { $part }.
duel-event-defended = { $seat } defends the { $part } and stops { $has_attacker ->
        [no] the attack.
       *[yes] { $attacker }'s attack.
    }
duel-event-countered = { $seat } strikes back at { $target }'s { $part }.
duel-event-took-role = { $seat } plays { $role }.
duel-event-left-to-chance = { $seat } leaves { $role ->
        [alma-fria] the numbers
        [enigma] the operation
       *[resolo] the pieces
    } to chance.
duel-event-whispered = { $seat } chooses two numbers in secret.
duel-event-posed = Alma fría ({ $has_alma_fria ->
        [no] chance
       *[yes] { $alma_fria }
    }) says { $first } and { $second }. Enigma ({ $has_enigma ->
        [no] chance
       *[yes] { $enigma }
    }) says { $operation }.
duel-event-sides-tossed = The coin gives even to { $even }.
duel-event-reckoned = Resolo ({ $has_resolo ->
        [no] chance
       *[yes] { $resolo }
    }) uses those digits: { $calculation }. { $by_vote ->
        [yes] That is a vote for { $parity }.
       *[no] That is { $parity }, the side of { $gainer }, who gets the extra turn.
    }
duel-event-attacked-again = { $seat } spends the extra turn attacking { $target }'s { $part }.
duel-event-guarded = { $seat } spends the extra turn guarding the { $part }{ $has_spared ->
        [no] .
       *[yes] , and so spares { $spared }.
    }
duel-event-landed = { $effect ->
        [absorbed] The guard on { $target }'s { $part } stops { $seat }'s attack, and is used up.
        [void] { $seat }'s attack on { $target }'s { $part } comes too late: { $whole ->
            [yes] { $seat } is dead.
           *[no] that part is already wounded.
        }
       *[hit] { $seat } hits { $target }'s { $part }{ $pierced ->
            [yes] {" "}through its guard
           *[no] {""}
        }{ $left ->
            [0] , the last part.
            [one] : one part left.
           *[other] : { $left } parts left.
        }
    }
duel-event-died = With all five parts wounded, { $seat } dies at the hands of { $killer }.
duel-event-counter-defended = { $seat } gives up the attack to defend the { $part }, and stops { $rival }'s counter-attack.
duel-event-pressed-on = { $seat } presses on against { $target }'s { $part }, and lets the counter-attack come.
duel-event-healed = { $seat } spends the extra turn healing the { $part }.
duel-event-called-off = The exchange between { $attacker } and { $rival } is called off: nothing lands.
duel-event-unanswered = { $seat } can neither defend the { $part } nor strike back.
duel-event-voted = { $agreed ->
        [yes] The first number and the sign both vote { $parity }
       *[no] The result breaks the tie for { $parity }
    }, { $favourite }'s side. The die shows { $die }, { $upset ->
        [yes] low enough
       *[no] too high
    } to overturn the vote: { $gainer } gets the extra turn.
duel-event-bout-won = { $seat } wins the bout{ $last ->
        [yes] {" "}and the match, { $wins } to { $losses }.
       *[no] , which makes it { $wins } to { $losses }. Both get up whole.
    }
