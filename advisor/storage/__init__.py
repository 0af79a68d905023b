"""Files that lose nothing: reading, writing, locks and the data folder. Knows no rummy."""
