"""python -m tests.soak keys|matches|parsers [COUNT]: a long seeded run, on every core."""

import argparse
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

RUNS = ("keys", "matches", "parsers")


def batch(run, seed):
    """A failure names its seed, which `--first` then repeats."""
    module = import_module(f"tests.soak.{run}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOBREMESA_HOME"] = home
        try:
            return module.run(seed, module.BATCH)
        except Exception as error:
            error.add_note(f"python -m tests.soak {run} {module.BATCH} --first {seed}")
            raise


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("count", type=int, nargs="?", default=100_000)
    parser.add_argument("--first", type=int, default=0, help="the first batch's seed")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    size = import_module(f"tests.soak.{arguments.run}").BATCH
    seeds = range(arguments.first, arguments.first + max(1, arguments.count // size))
    started, totals = time.monotonic(), None
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for counts in pool.map(batch, [arguments.run] * len(seeds), seeds):
            totals = totals + counts if totals else counts
    print(f"{arguments.run}: {dict(totals)} in {time.monotonic() - started:.0f} s, no failure")


if __name__ == "__main__":
    main()
