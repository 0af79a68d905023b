"""Every sentence that the terminal, the page and the JSON share, with no layout.

Each is a whole message, with named values: see solver/messages.py. What it says comes from below as data.
"""
