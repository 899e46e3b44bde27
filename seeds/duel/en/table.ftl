duel-table-lap = lap { $lap }
duel-table-exchange = lap { $lap } · { $attacker } attacks { $rival }

# The questions, each with the example in its box.
duel-table-ask-attack = { $player }, where do you attack { $rival }?{ $others ->
        [yes] {" "}Or pick another rival.
       *[no] {""}
    }
duel-table-type-attack = choose with ←→ (↑↓ leap two) or type "attack { $example }"
duel-table-ask-answer = { $player }, an attack on your { $part }! Defend, or strike back (»)?
duel-table-type-answer = choose with the arrows, or type "defend" or "attack { $example }"
duel-table-ask-extra = { $player }, attack unanswered (») or set a guard (◆).
duel-table-type-extra = choose with the arrows, or type the move, as in "attack { $example }"
duel-table-ask-roles = Who does the reckoning? Enter accepts; ↑↓ hand the role to someone else.
duel-table-type-roles = or { $player } types a role, or "pass"
duel-table-ask-own-role = { $player }, which role do you want in this exchange?
duel-table-type-own-role = or type your role, or "pass"
duel-table-ask-alma-fria = { $player }, you are Alma fría: say two numbers above { $above }.{ $watched ->
        [yes] {" "}No peeking, { $enigma } (Enigma)!
       *[no] {""}
    }
duel-table-type-alma-fria = type them, as in "111 95", or choose with the arrows
duel-table-ask-enigma = { $player }, you are Enigma: say an operation, with the numbers unseen.
duel-table-type-enigma = or type "add", or its sign
duel-table-ask-resolo = { $player }, you are Resolo: split { $first } and { $second }, to { $operation }.
duel-table-type-resolo = type pieces that use every digit, or choose with the arrows

# The buttons.
duel-table-attack = » { $part }
duel-table-guard = ◆ { $part }
duel-table-defend = Defend { $part }
duel-table-leave = Chance
duel-table-parity = Make it { $parity }
duel-table-stand-aside = Pass
duel-table-all-chance = All to chance
duel-table-one-by-one = In turn
duel-table-recast = Roles

# What would happen.
duel-table-turn-on = Go for { $rival }, who has { $left ->
        [one] one part left.
       *[other] { $left } parts left.
    }
duel-table-would-attack = You attack { $rival }'s { $part }.
duel-table-would-guard = You guard your { $part }.
duel-table-would-defend = You defend your { $part }: the attack is stopped, but you strike no blow.
duel-table-if-it-lands = If it lands, { $effect ->
        [absorbed] it only breaks the guard.
       *[hit] { $left ->
            [0] it kills.
            [one] one part is left.
           *[other] { $left } parts are left.
        }
    }
duel-table-would-let-through = { $guarded ->
        [yes] Your guard will stop the attack on you.
       *[no] The attack on you stays in the air.
    }
duel-table-would-risk-death = { $attack } You die first, unless you gain the extra turn and guard.
duel-table-would-absorb = { $count ->
        [one] A guard stops a blow.
       *[other] Guards stop { $count } blows.
    }
duel-table-would-die = You die in this exchange.
duel-table-would-end = { $theirs ->
        [0] { $rival } dies.
       *[other] You end with { $own ->
            [one] one part
           *[other] { $own } parts
        }; { $rival }, with { $theirs }.
    }
duel-table-role-alma-fria = Alma fría picks the two numbers in secret.
duel-table-role-enigma = Enigma picks the operation without seeing the numbers.
duel-table-role-resolo = { $sealed ->
        [yes] Resolo splits the numbers; then a coin shares out even and odd.
       *[no] Resolo splits the numbers, and nearly always decides who gains the extra turn.
    }
duel-table-all-chance-detail = Nobody takes a role until someone dies or you ask for "Roles".
duel-table-one-by-one-detail = { $player } chooses alone, and only for this exchange.
duel-table-recast-detail = Share out the roles again before the next reckoning.
duel-table-recast-noted = The roles will be shared out again.
duel-table-would-stand-aside = You take no role in this exchange.
duel-table-would-leave = Chance speaks for you, and takes no side.
duel-table-would-whisper = You say { $first } and { $second }. They stay hidden until Enigma has spoken.
duel-table-would-operate = Resolo will have to { $operation } the pieces.
duel-table-would-reckon = { $calculation }. That is { $parity }: { $sealed ->
        [yes] the coin will say whose.
       *[no] an extra turn for { $gainer }.
    }

# The board. A part's state fits in eight letters, or in seven if it has a sign.
duel-table-wounded = wound
duel-table-guarded = guard
duel-table-hit = hit!
duel-table-absorbed = blocked!
duel-table-defended = defended
duel-table-void = too late
duel-table-reckoning = The reckoning
duel-table-chance = chance
duel-table-sealed = sealed sides
duel-table-side = { $parity } → { $player }
duel-table-verdict = { $result } is { $parity }: an extra turn for { $gainer }.
