"""Text in and out: position keys, typed moves, records, sheets, rule files and JSON."""
