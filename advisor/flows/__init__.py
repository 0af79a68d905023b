"""Play, follow, score and quiz as state and actions, for any front end to drive.

A flow offers `view()`, `apply(action)` and `undo()`, and saves what it must. It never prints or asks.
A refused action raises InputError and changes nothing.
"""
