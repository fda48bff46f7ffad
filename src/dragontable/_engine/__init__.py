"""What a game is: states, rules, moves, chance and events. It knows no particular game."""
