"""Bots that users write. Only a path from the command line ever becomes a `BotFile`."""
