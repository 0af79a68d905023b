"""Teaching: grades for moves, reviews of deals, and quiz questions."""
