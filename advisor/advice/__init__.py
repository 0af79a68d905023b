"""The answer for people: a hand's worth, the options with their reasons, and the check of a show."""
