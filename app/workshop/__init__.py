"""What an author takes away: exported rules, card lists and the printed kit."""
