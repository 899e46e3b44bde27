word-list = { $most } and { $last }
word-decimal-mark = {"."}
word-level-person = person
word-level-easy = easy bot
word-level-normal = normal bot
word-level-hard = hard bot
word-level-random = random bot
