"""Teaching: grades for moves, reviews of deals, quiz questions and progress."""
