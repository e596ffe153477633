"""SectorBob's rules at the table: tasks, fights, wounds and growth."""
