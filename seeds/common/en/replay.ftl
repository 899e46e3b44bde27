replay-step = Replay { $step }/{ $steps }
replay-unfinished = The match is not over, so only what is public is shown.
replay-other-version = This match was played under another version's rules: the log is whole, but only the last table can be drawn.
