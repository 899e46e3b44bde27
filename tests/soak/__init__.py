"""The long runs of `make soak`. `test_samples.py` runs a pinch of each with the other tests."""
