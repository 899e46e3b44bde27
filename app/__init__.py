"""The program around the games: command line, saves, settings and the simulator."""
