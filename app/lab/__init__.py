"""The balance lab: many matches among bots, and what they add up to."""
