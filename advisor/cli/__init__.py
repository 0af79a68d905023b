"""The terminal front end: one file for each command, with its screens. Nothing else prints.

A command imports numpy and OR-Tools only once its input is accepted, so help and refusals are instant.
"""
