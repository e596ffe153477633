"""Offering, casting and unsettling scenes."""
