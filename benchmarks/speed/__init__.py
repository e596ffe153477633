"""How fast solo is: python -m benchmarks.speed, from the checkout. docs/figures.md has the method."""
