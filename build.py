#!/usr/bin/env python3
"""Build, serve, test and benchmark Pocket Director. `python build.py --help` lists the commands."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything checks the version
        sys.exit("Pocket Director needs Python 3.11 or newer.")

    from tooling.commands import main

    main()
