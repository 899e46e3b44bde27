"""Everything that the program keeps: saves, people, results, cups and settings."""
