treari-illegal-not-in-main = { $move ->
        [shield] A Shield waits for an attack, a Bolt, a Punch or a Shot.
       *[other] That needs an attack or an ability under way.
    }
treari-illegal-not-in-stun = First choose whom your hero stuns.
treari-illegal-not-in-send = First send your attackers and launch the attack.
treari-illegal-not-in-answer = { $move ->
        [deploy] Combatants are fielded on your turn, outside an attack.
        [equip] Weapons and militia are attached on your turn, outside an attack.
       *[other] An attack is under way: answer it or pass.
    }
treari-illegal-not-in-call-off = First choose whether to fight or call off.
treari-illegal-not-in-shield = Only a Shield answers that card.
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
