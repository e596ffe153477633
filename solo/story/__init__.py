"""Scenes, events and the state that they fold into. Pure: no files, clock or printing."""
