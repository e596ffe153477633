"""SectorBob's rules, for the crunchier moments."""
