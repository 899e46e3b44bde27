file-in = { $file }: { $problem }
file-at = { $place }: { $problem }
file-at-line = line { $line }, { $place }: { $problem }
file-cause-missing = it does not exist
file-cause-forbidden = no permission, or read-only
file-cause-full = the disk is full
file-cause-folder = it is a folder
file-cause-no-folder = a file is in its folder's place
file-cause-other = the system says "{ $detail }"
file-unreadable = It cannot be read: { $cause }.
file-too-big = It is over the limit of { $megabytes } MB.
file-not-text = It is not a text file.
file-empty = It is empty.
file-too-deep = It is nested too deeply.
file-not-json = It is not a file of Sobremesa's: it holds no JSON.
file-cut = It is cut short: its end is missing.
file-damaged = It is damaged at line { $line }.
file-newer = It is from a newer Sobremesa (format { $format }). Update to open it.
file-syntax = line { $line } is not valid TOML, which wants key = value with straight quotes around text: { $text }
file-twice = line { $line } sets something that was already set: { $text }
file-no-preset = There is no preset or file called "{ $given }". The presets are { $presets }.
file-no-game = It does not say its game. Begin it with a line such as game = "mma". The games are { $games }.
file-unknown-game = There is no game called "{ $given }". The games are { $games }. { $hint }
file-other-game = These rules are for { $game }, not for { $wanted }.
file-did-you-mean = Did you mean "{ $word }"?
file-unknown-key = There is no such key. { $hint }
file-outside-options = This belongs under a line that says [options].
file-missing = "{ $key }" is missing. { $hint }
file-not-among = "{ $given }" is not one of { $allowed }. { $hint }
file-at-least = It must be at least { $limit }.
file-at-most = It must be at most { $limit }.
file-bad-id = A card's id is 1 to 32 letters, digits, hyphens or underscores.
file-want-number = It must be a whole number.
file-want-switch = It must be true or false.
file-want-text = It must be a text in quotes.
file-want-table = It must be a table of keys and values.
file-want-other = This value is not allowed here.
file-players-crossed = min_players is more than max_players.
file-too-many-cards = There are more than { $most } cards.
file-too-few-cards = Too few cards: dealing to max_players takes { $needed } and there are { $cards }.
file-sound = { $file } is a sound rule set for { $game }: { $fewest } to { $most } players, { $cards ->
        [0] no cards
        [one] 1 card
       *[other] { $cards } cards
    }.
file-unchanged = It plays as the standard rules do.
file-changed-option = { $option } = { $value } (standard: { $usual })
file-new-card = New card, { $copies }× { $name }: { $text }
file-changed-card = Changed card, { $copies }× { $name }: { $text }
file-removed-card = Card left out: { $card }
file-export-title = Rules for { $game }. Change what you like; an option that you delete keeps its standard value.
file-export-use = Try them with: sobremesa check FILE, and then sobremesa play { $game } --rules FILE
file-export-cards = The cards below are the whole deck. Delete the next line to make them changes to the standard deck.
file-cause-closed = it is closed
file-warning = Take care: { $warning }
file-key-needs-quotes = line { $line }: a key with the letter { $letter } needs quotes around it. Write "{ $word }".
file-unpacks-too-big = It unpacks to more than the limit of { $megabytes } MB.
file-not-a-workbook = It is not an XLSX workbook, or it is damaged or has a password.
file-save-as = That kind of spreadsheet cannot be read. Save it as XLSX or CSV.
file-no-header = It has no list under a row of headings such as "name" and "copies". Export a list to see one.
file-list-no-game = Its columns do not tell which game it is for. Export a list to see them all.
file-row = row { $row }
file-cell = row { $row }, column { $column } ({ $heading })
file-card-twice = The card "{ $card }" is already in { $first }.
file-sheet-cards = Cards
file-sheet-options = Options
file-column-text = text (not read)
file-bad-ending = { $file }: the name must end in one of { $endings }.
file-hero = Hero of strength { $strength }. { $text }
file-unwritable = { $file } cannot be written: { $cause }.
file-written = Written: { $file }
file-key-twice = The key "{ $key }" is there twice, in different words or letter case.
file-same-name = "{ $first }" and "{ $second }" are two cards with one name, { $name }. To change the first, write [cards.{ $first }].
file-exists = { $file } exists already. Choose another name, or add --force to replace it.
file-is-input = { $file } is where these rules come from, so it is never replaced. Choose another name.
