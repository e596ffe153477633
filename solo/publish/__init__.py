"""The journal retold for a reader."""
