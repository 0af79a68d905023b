"""The course and the quiz."""
