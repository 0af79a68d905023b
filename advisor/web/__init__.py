"""The page: reads a request, calls a flow, and draws its view.

Nothing is kept between requests. A game is in its file and a position in its address, so a reload, a
restart or the terminal finds it as it was.
"""
