"""Hints and reviews. The coach is given a seat's `Seen`, and so knows only what that seat knew."""
