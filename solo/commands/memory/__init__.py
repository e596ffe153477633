"""The commands that keep the cast, places, threads and the rest."""
