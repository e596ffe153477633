"""Proofreading scenes: finding their faults, and rehearsing them with no journal."""
