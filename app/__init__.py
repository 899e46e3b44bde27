"""The program around the games: command line, saves, settings and the simulator."""

import gc
import os

# Both must come before Textual is imported. Collecting after every 700 objects slowed the start
# and the busiest repaints, and at 60 frames a second a key could wait 17 ms for the next.
gc.set_threshold(10_000)
os.environ.setdefault("TEXTUAL_FPS", "240")
