"""The commands that hold a conversation."""
