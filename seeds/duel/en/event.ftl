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
    }): { $calculation }. It is { $parity }{ $by_vote ->
        [yes] .
       *[no] : { $gainer } gets the extra turn.
    }
duel-event-attacked-again = { $seat } spends the extra turn attacking { $target }'s { $part }.
duel-event-guarded = { $seat } spends the extra turn guarding the { $part }{ $has_spared ->
        [no] .
       *[yes] , and spares { $spared }, who would take revenge from a role.
    }
duel-event-landed = { $effect ->
        [absorbed] The guard on { $target }'s { $part } absorbs { $seat }'s attack and is gone.
        [void] { $seat }'s attack on { $target }'s { $part } comes too late.
       *[hit] { $seat } hits { $target }'s { $part }{ $pierced ->
            [yes] {" "}through its guard
           *[no] {""}
        }{ $left ->
            [0] , the last part.
            [one] : one part left.
           *[other] : { $left } parts left.
        }
    }
duel-event-died = { $seat } dies at the hands of { $killer }.
duel-event-counter-defended = { $seat } gives up the attack to defend the { $part }, and stops { $rival }'s counter-attack.
duel-event-pressed-on = { $seat } presses on against { $target }'s { $part }, and lets the counter-attack come.
duel-event-healed = { $seat } spends the extra turn healing the { $part }.
duel-event-called-off = The exchange between { $attacker } and { $rival } is called off: nothing lands.
duel-event-unanswered = { $seat } can neither defend the { $part } nor strike back.
duel-event-voted = The votes are { $votes }, in favour of { $favourite }. The die shows { $die }{ $upset ->
        [yes] , an upset:
       *[no] :
    } { $gainer } gets the extra turn.
duel-event-bout-won = { $seat } wins the bout{ $last ->
        [yes] {" "}and the match, { $wins } to { $losses }.
       *[no] , which makes it { $wins } to { $losses }. Both get up whole.
    }
