"""python -m tests.soak keys|boards|matches|parsers [COUNT]: a long seeded run, on every core."""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

RUNS = ("keys", "boards", "matches", "parsers")


def batch(run, seed):
    """A failure names its seed, which `--first` then repeats."""
    module = import_module(f"tests.soak.{run}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOBREMESA_HOME"] = home
        try:
            return module.run(seed, module.BATCH)
        except Exception:
            traceback.print_exc(limit=-6)
            print(f"python -m tests.soak {run} {module.BATCH} --first {seed}", flush=True)
            return Counter(failures=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("count", type=int, nargs="?", default=100_000)
    parser.add_argument("--first", type=int, default=0, help="the first batch's seed")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    size = import_module(f"tests.soak.{arguments.run}").BATCH
    seeds = range(arguments.first, arguments.first + max(1, arguments.count // size))
    started = time.monotonic()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        totals = sum(pool.map(batch, [arguments.run] * len(seeds), seeds), Counter())
    seconds, failures = time.monotonic() - started, totals.pop("failures", 0)
    print(f"{arguments.run}: {dict(totals)} in {seconds:.0f} s, {failures} batches failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
