"""`make bench`. It prints what it measures, and judges nothing by its exit status."""

import argparse
import os
import platform

from tests.bench import forecast

parser = argparse.ArgumentParser(prog="python -m tests.bench")
parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), metavar="1-9")
options = parser.parse_args()

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
forecast.measure(options.runs)
