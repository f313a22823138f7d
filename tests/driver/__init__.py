"""Starts the real game and uses it from outside, as a person or a screen reader does."""
