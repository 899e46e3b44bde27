bot-unread = The bot { $file } cannot be read: { $cause }.
bot-command-line-only = A bot's file is seated only from the command line: sobremesa play GAME --players Ana,bot:FILE.py
bot-failed = { $line ->
        [none] { $file }
       *[other] { $file }, line { $line }
    }: { $what }
bot-no-move = there is no function move(view, legal, seed).
bot-raised = { $detail ->
        [none] it raised { $type }.
       *[other] it raised { $type }: { $detail }
    }
bot-returned = { $detail ->
        [none] move returned a value of type { $type }
       *[other] move returned { $detail }
    }, which is not one of legal.
bot-slow = it was still thinking after { $seconds } s. --bot-seconds allows a move more time.
bot-died = its process ended without an answer.
bot-when = That was move { $move } of the match with seed { $seed }.
bot-repeat = To repeat it under the same rules ({ $rules }): { $flags }
bot-unseated = { $name } was played by the file { $file }. A save never runs a file. To seat it again: sobremesa resume SAVE --bot PATH/{ $file }
bot-seat-again = To seat your bot again, add its path to that command: { $flags }
bot-too-many = { $seats ->
        [0] No seat of this match was played by a file, so it takes no --bot.
        [one] One seat of this match was played by a file, so it takes one --bot.
       *[other] { $seats } seats of this match were played by a file, so it takes no more --bot than that.
    }
bot-stopped = { $name } cannot move
bot-retry = Try again
bot-retry-note = The file is read afresh, so you can mend it first. The match is kept as it stands.
bot-stand-in = Let the { $bot } take over
bot-versus = { $verdict ->
        [stronger] { $player } is stronger than { $rival }
        [weaker] { $player } is weaker than { $rival }
       *[unknown] { $player } is not shown to be stronger or weaker than { $rival }
    }: it won { $wins } of the { $decided } matches that one of the two won, or { $share }% [{ $low } – { $high }].
