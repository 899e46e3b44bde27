"""What each phase asks, and what every choice would bring."""
