"""Every sentence that the terminal, the page and the JSON share, with no layout.

Each is written once and whole, with named values. What it says comes from below as data.
"""
