"""Following a table with real cards."""
