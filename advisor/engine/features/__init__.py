"""What the networks see: shares and counts, never cards, so that swapping suits moves no feature.

Each feature is named where it is worked out, and the weights carry the names. Adding or renaming one needs
`make train`. So does changing what one means, which also needs a new VERSION.
"""

VERSION = 3
