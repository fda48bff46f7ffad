"""Dragon Parks. Comments cite the numbered rules of docs/dragon-parks.md."""
