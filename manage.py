#!/usr/bin/env python
"""Django's commands, run against the same database as `palantir serve`."""

from palantir.cli import main

if __name__ == "__main__":
    main()
