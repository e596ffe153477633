"""Asking, throwing dice, and rolling on tables."""
