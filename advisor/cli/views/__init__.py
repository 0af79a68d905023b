"""How each kind of answer looks on the screen."""
