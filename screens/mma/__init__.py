"""The table of MMA: fighters around a cage."""
