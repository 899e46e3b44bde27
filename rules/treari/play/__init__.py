"""What each action does: a file for each part of the rulebook."""
