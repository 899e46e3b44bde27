"""The one table that every game is played on. A game brings a `Host` and a `Board`."""
