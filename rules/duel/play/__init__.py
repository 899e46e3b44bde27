"""What carries each action out: a module for each part of the rulebook."""
