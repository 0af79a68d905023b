"""Tables that grow as a search needs. Compiled, they are plain C arrays."""

from typing import Any

FIRST_LENGTH = 1024


def table(code: str, length: int) -> Any:
    """Return a table of zeros. `code` is as in the module `array`."""
    return memoryview(bytearray(length * (8 if code == "Q" else 4))).cast(code)  # type: ignore[call-overload]


def grown(old: Any, length: int) -> Any:
    """A table that starts as this one, with room for twice this length."""
    new = table(memoryview(old).format, 2 * length)
    new[: len(old)] = memoryview(old)
    return new


class Numbering:
    """Numbers keys in the order that they are met, and keeps two numbers and two boards for each."""

    def __init__(self) -> None:
        self.count = 0
        self.is_new = False
        self.keys, self.places = table("Q", FIRST_LENGTH), table("i", FIRST_LENGTH)
        self.numbers, self.boards = table("i", 2 * FIRST_LENGTH), table("Q", 2 * FIRST_LENGTH)
        self.index = table("i", 2 * FIRST_LENGTH + 3)  # open addressing: each place has a key's number plus 1

    def clear(self) -> None:
        for number in range(self.count):
            self.index[self.places[number]] = 0
        self.count = 0

    def of(self, key: int) -> int:
        """Return the key's number, and set `is_new` if it had none."""
        if self.count == len(self.keys):
            self.grow()
        place = self.place_of(key)
        self.is_new = self.index[place] == 0
        if self.is_new:
            self.keys[self.count], self.places[self.count] = key, place
            self.count += 1
            self.index[place] = self.count
        number: int = self.index[place] - 1
        return number

    def place_of(self, key: int) -> int:
        place = key * 40503 % len(self.index)
        while self.index[place] and self.keys[self.index[place] - 1] != key:
            place = place + 1 if place + 1 < len(self.index) else 0
        return place

    def grow(self) -> None:
        length = self.count
        self.keys, self.places = grown(self.keys, length), grown(self.places, length)
        self.numbers, self.boards = grown(self.numbers, 2 * length), grown(self.boards, 2 * length)
        self.index = table("i", 4 * length + 3)
        for number in range(length):
            self.places[number] = self.place_of(self.keys[number])
            self.index[self.places[number]] = number + 1


class Scratch:
    def __init__(self) -> None:
        self.covers, self.states, self.nodes = Numbering(), Numbering(), Numbering()
        self.rooms = table("I", FIRST_LENGTH)
        self.edges, self.steps = table("i", FIRST_LENGTH), table("i", FIRST_LENGTH)
