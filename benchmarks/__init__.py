"""Measurements, none of them a test. `docs/figures.md` has their results and methods."""
