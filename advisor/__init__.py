"""What to do about a hand: advice, the table it is played at, and the commands."""
