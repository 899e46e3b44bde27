treari-illegal-not-in-main = { $move ->
        [shield] A Shield waits for an attack, a Bolt, a Punch or a Shot.
        [omen] Only the fallen choose an omen.
       *[other] That needs an attack or an ability under way.
    }
treari-illegal-not-in-aim = First choose a combatant for your hero's ability.
treari-illegal-not-in-send = First send your attackers and launch the attack.
treari-illegal-not-in-answer = { $move ->
        [deploy] Combatants are fielded on your turn, outside an attack.
        [equip] Weapons and militia are attached on your turn, outside an attack.
       *[other] An attack is under way: answer it or pass.
    }
treari-illegal-not-in-call-off = First choose whether to fight or call off.
treari-illegal-not-in-shield = Only a Shield answers that card.
treari-illegal-not-in-omen = The fallen only choose between two omens.
treari-illegal-no-omen = That is not one of the two omens.
treari-illegal-not-held = You do not hold that card.
treari-illegal-wrong-card = { $card } is not played that way.
treari-illegal-deployed = You have already fielded { $most ->
        [one] a combatant
       *[other] { $most } combatants
    } this turn.
treari-illegal-not-yours = It must be a combatant of yours.
treari-illegal-not-a-rivals = It must be a rival's combatant.
treari-illegal-not-the-defenders = It must be a combatant of the rival you are attacking.
treari-illegal-not-on-field = That combatant is not on the field.
treari-illegal-militia-on-militia = A lone militia can carry weapons, but not militia.
treari-illegal-bolt-proof = { $card } is immune to Bolt.
treari-illegal-steady = { $card } cannot be stunned.
treari-illegal-already-stunned = { $card } is already stunned.
treari-illegal-stunned = { $card } is stunned, and cannot attack or block.
treari-illegal-player-out = That player is not in the match.
treari-illegal-yourself = You can only attack a rival.
treari-illegal-first-lap = Nobody attacks until everyone has had a turn.
treari-illegal-attack-spent = You have already attacked this turn.
treari-illegal-no-attackers = You have no combatant that can attack.
treari-illegal-nobody-sent = Send at least one attacker.
treari-illegal-targeted = Another attacker is already going for { $card }.
treari-illegal-engaged = { $card } is already in this attack.
treari-illegal-own-attack = You cannot block your own attack.
treari-illegal-not-an-attacker = Choose one of the attackers.
treari-illegal-harmless = { $card } is no longer a threat in this attack.
treari-illegal-blocked = { $card } has already been blocked once.
treari-illegal-elusive = { $card } cannot be blocked by strength { $strength } or less.
treari-illegal-threat-first = Right now a Shield can only stop the card just played.
treari-illegal-no-combatants = The deck needs at least one hero or militia, or nobody could attack.
treari-illegal-heal-self = With these rules, a Healing only goes to another player.
treari-illegal-waiting = { $card } has just arrived, and cannot attack until your next turn.
treari-illegal-most-attackers = With these rules, { $most ->
        [one] only one combatant attacks
       *[other] at most { $most } combatants attack
    } in a turn.
treari-illegal-only-the-player = With these rules you attack the player, who chooses the blockers.
treari-illegal-field-first = First send an attacker at each of their unstunned combatants.
treari-illegal-ability-two-ways = Write an ability either with "kind", or with "when", "what" and
    "whom", but not both.
treari-illegal-ability-trait = "{ $what }" always holds, and only for a hero itself or a weapon's
    bearer. Leave "when" and "whom" out. An action or an event cannot have it.
treari-illegal-ability-always = "always" goes with a trait, such as heavy or steady, or with
    strengthen for "self" or "you". Choose a moment for this one, such as "arrives" or "turn".
treari-illegal-ability-players = "{ $what }" happens to players, so "whom" must be you, opponent,
    rivals or everyone, or on an action, chosen.
treari-illegal-ability-opponent = There is an "opponent" only when a hero attacks, blocks, defends
    or wins.
treari-illegal-ability-chosen = Somebody can be "chosen" only when a hero arrives or an action is
    played.
treari-illegal-ability-self = "self" is a combatant on the field, so it does not fit "dies", an
    action or an event.
treari-illegal-ability-amount = "{ $what }" takes no amount. Leave it out.
treari-illegal-ability-drawn = "drawn" is for events, and "played" for actions. This card needs
    another moment, such as "arrives".
treari-illegal-ability-two-choices = Only one of a card's abilities can go to somebody "chosen".
treari-illegal-ability-event = An event needs an ability or a free rule text, and it happens when it
    is drawn. Leave "when" out.
treari-illegal-ability-action = An action needs an ability or a free rule text, and it happens when
    it is played. Leave "when" out.
treari-illegal-ability-weapon = A weapon cannot have "returns", and it already chooses its bearer, so
    give it a "whom" other than "chosen".
treari-illegal-ability-idle = A weapon of strength 0 needs an ability or a free rule text.
treari-illegal-cannot-attack = { $card } cannot attack.
treari-illegal-cannot-block = { $card } cannot block.
treari-illegal-most-played = A turn has room for { $most } actions and weapons with abilities, and no
    more.
treari-illegal-chooses-nobody = { $card } is played without choosing anybody.
treari-illegal-chooses = { $card } needs { $reaches ->
        [players] { $helps ->
                [yes] a player
               *[no] a rival
            } who is still in
       *[other] { $helps ->
                [yes] a combatant of yours
               *[no] a rival's combatant
            }{ $what ->
                [stun] {" "}that can be stunned
               *[other] {""}
            }
    }.
