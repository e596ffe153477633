"""Tools for people who write scenes, tables and heroes."""
