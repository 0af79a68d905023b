"""The commands, one file each, and their screens. Nothing else prints.

A command imports numpy and OR-Tools only once its input is accepted, so help and refusals are instant.
"""
