"""The conversations: each draws a flow's view, reads a line, and hands the flow an action."""
