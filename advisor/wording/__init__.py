"""What the terminal and the page both say: sentences and table cells, with no layout."""
