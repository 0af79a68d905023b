"""One file for each page: `show` draws it, and `act` takes its forms."""
