"""One line of `batch` in, one JSON line out."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from math import isfinite
from typing import Any

from advisor.formats.keys import WITH_A_RECORD, read_position, read_ranking
from advisor.storage.decoding import LONGEST_LINE, check_length
from solver.errors import InputError, PositionError, quote

DEEPEST = 20
OTHER_NAMES = {"joker": "wild"}


def is_question(line: str) -> bool:
    start = _spaced(line).strip()[:1]
    return start != "#" and (bool(start) or len(line) > LONGEST_LINE)


def answer(flags: Mapping[str, Any], numbered: tuple[int, str]) -> tuple[str, bool]:
    """Return the JSON for a line, and whether it was refused. The line's own keys win over the flags."""
    number, line = numbered
    echo: dict[str, Any] = {}
    try:
        given = _keys(line)
        if "id" in given:
            echo["id"] = given.pop("id")
        if given.get("record") is not None:  # it settles what the flags would
            flags = {key: flags[key] for key in flags if key in WITH_A_RECORD}
        given = {**flags, **given}
        position = read_position(given)
        ranking = read_ranking(given, position)
        from advisor.advice.analysis import analyse
        from advisor.reports.advice import as_advice

        return json.dumps(echo | as_advice(analyse(position, *ranking)).to_json()), False
    except InputError as error:
        return json.dumps(echo | {"line": number, "error": str(error)}), True


def _spaced(text: str) -> str:
    return re.sub(r"[\s\ufeff\u200b]", " ", text)


def _keys(line: str) -> dict[str, Any]:
    check_length(line)
    if not re.match(r" *\{ *[\"'“]", _spaced(line)):
        return {"hand": line.partition("#")[0]}
    # Odd spaces between JSON's strings become plain ones; an id keeps its own.
    text = re.sub(r'("(?:[^"\\]|\\.)*+"?)|[^"]+', lambda part: part[1] or _spaced(part[0]), line)
    try:
        given = json.loads(
            text, strict=False, object_pairs_hook=_once_each, parse_constant=_finite, parse_float=_finite
        )
    except json.JSONDecodeError as error:
        raise PositionError(
            f"The line is not JSON: {error.msg.removesuffix(' at')} at column {error.colno}. "
            'Write one object on one line, such as {"hand": "AS 2S ...", "wild": "7"}.'
        ) from None
    except InputError:
        raise
    except (ValueError, RecursionError):
        given = None
    if given is None or _is_deeper_than(DEEPEST, given):
        raise PositionError(f"The line has a number too long, or is nested more than {DEEPEST} deep.")
    pairs = [(key.strip().lower(), value) for key, value in given.items()]
    return _once_each([(OTHER_NAMES.get(key, key), value) for key, value in pairs])


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise PositionError(f"The key {quote(key)} is given twice. Keep one.")
    return dict(pairs)


def _finite(text: str) -> float:
    if not isfinite(float(text)):
        raise PositionError(f"{quote(text)} is not a number that JSON can hold.")
    return float(text)


def _is_deeper_than(depth: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper_than(depth - 1, item) for item in items)
