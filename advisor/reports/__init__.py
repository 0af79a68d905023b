"""Answers for programs: the objects that Python callers get, and the JSON and CSV of each command."""

from typing import Any

Json = dict[str, Any]

FORMAT = 1
