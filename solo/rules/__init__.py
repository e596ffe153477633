"""Dice and the two rule sets. Pure: no files, clock or printing."""
