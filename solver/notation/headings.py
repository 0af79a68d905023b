"""Takes off what stands beside the cards in a list or a table: "Set 1:", a number, a cost."""

import re
from itertools import takewhile

from solver.errors import CardError
from solver.notation.signs import FLAGS, GLYPH, JOKER_WORD, RANK, SUIT

_KIND = (
    "(?:(?:(?:pure|impure|first|second) )?(?:sequence|seq|run|life)|pure|impure"
    "|set|triplet|trio|tunnela|dublee|group|meld|no meld"
    "|(?:loose|unmatched|ungrouped)(?: cards?)?|waiting|deadwood|finish with|finish(?:ing)? card|discard)"
)
_HEADING = re.compile(rf"[(\[]{_KIND}[)\]]:?|\b{_KIND}\b(?: ?[0-9](?=:))?:?", FLAGS)
_ITEM_NUMBER = re.compile(r"^ *[0-9]{1,2}[.)] ")
# The rest are parts of our own tables.
_COST = rf"({RANK}{SUIT}|{JOKER_WORD}|{GLYPH}|\)) +[0-9]{{1,3}} *$"
_REASON = r"^( *no meld [^:]+): .*"
_WAITS = r"^( *waiting .+?) +for .*"
_ROW = rf" *\(?{_KIND}\)?  +\S"
_AFTER_THE_HAND = r" *(?:afterwards |jokers: (?:wild|cut))|.*\d players\b.* opponents, turn \d+\."
_MISSING = " *missing +(?:a|another|[23] pure) "
_VERDICT = " *(?:not a show yet|this hand can show|a valid show|not a valid show)"
_WRAPPED = " " * 8  # a row's second line starts under its cards


def without_headings(text: str) -> str:
    """Put a bar in place of each heading, since it names a group."""
    lines = [_ITEM_NUMBER.sub("", line) for line in text.split("\n") if line.strip()]
    if lines[1:] and re.match(_VERDICT, lines[0], FLAGS):
        lines = _hand_in_answer(lines[1:])
    if len(lines) > 1 and all(re.match(r" *\* +\S", line) for line in lines):
        raise CardError("The * that starts each line could be a bullet or a joker. Remove it, or write JK.")
    if not any(map(_HEADING.search, lines)):
        return "\n".join(lines)
    rows = (row for row in _rows(lines) if not re.match(_MISSING, row, FLAGS))
    rows = (re.sub(_WAITS, r"\1", re.sub(_REASON, r"\1", row, flags=FLAGS), flags=FLAGS) for row in rows)
    return "|".join(_HEADING.sub("|", row) for row in rows)


def _hand_in_answer(lines: list[str]) -> list[str]:
    """Return those lines, beneath one of our own verdicts, that lay the hand out."""
    first = next((place for place, line in enumerate(lines) if re.match(_ROW, line, FLAGS)), 0)
    return list(takewhile(lambda line: not re.match(_AFTER_THE_HAND, line, FLAGS), lines[first:]))


def _rows(lines: list[str]) -> list[str]:
    rows: list[str] = []
    indent = ""
    for line in lines:
        if _HEADING.search(line):
            rows.append(re.sub(_COST, r"\1", line, flags=FLAGS))
            indent = line.removesuffix(line.lstrip())
        elif rows and line.startswith(indent + _WRAPPED):
            rows[-1] += line
        else:
            rows.append(line)
    return rows
