"""Why this option rather than that one.

`causes` splits the gap between two options. `facts` are the ways to state a cause in cards that a player
can count, `draws` and `drops` add those for their moves, and `choosing` picks which to say.
"""
