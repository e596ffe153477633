"""Dice as people write them: parse.py reads, throw.py rolls."""
