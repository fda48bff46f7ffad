"""The balance lab: many games of one deck and rule set, or of two, and what they show."""
