"""Markers in a writer's own draft, and how their results go in."""
