"""What each action does, in a file for each part of the rulebook."""
