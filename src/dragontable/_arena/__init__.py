"""Many games between bots. `dragontable.arena` is its public face."""
