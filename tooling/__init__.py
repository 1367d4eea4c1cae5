"""The steps behind `python build.py`."""
