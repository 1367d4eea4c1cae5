"""Tests of many turns, with limits on successes, failures and rounds: Complex Tests, montages."""
