"""A game at the terminal: who sits where, what they see and type, and the saved file."""
