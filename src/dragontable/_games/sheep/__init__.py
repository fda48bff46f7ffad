"""Dragons and Sheep. Comments cite the numbered rules of docs/dragons-and-sheep.md."""
