"""Play, follow, score and learn as state and typed actions, for any front end to drive.

A flow offers `view()` and `apply(action)`, and one that keeps a match also `undo()` and `redo()`. It saves
what it must, and never prints or asks. A refused action raises InputError and changes nothing.
"""
