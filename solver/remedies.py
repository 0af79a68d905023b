"""What would mend a refused input. Each front end has its own words for these, and Python's are here."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Give:
    """An input that is missing or wrong, such as `taken`, and perhaps the value that it needs."""

    field: str
    value: str | int | None = None

    def __str__(self) -> str:
        return f"Give {self.field}." if self.value is None else f"Give {self.field} as {self.value}."


@dataclass(frozen=True)
class LeaveOut:
    field: str

    def __str__(self) -> str:
        return f"Leave out {self.field}."


@dataclass(frozen=True)
class ChangeRule:
    base: str  # a preset
    key: str
    value: int

    def __str__(self) -> str:
        return f'Give rules as {{"base": "{self.base}", "{self.key}": {self.value}}}.'


@dataclass(frozen=True)
class Resume:
    """Go on from what a file now holds."""

    def __str__(self) -> str:
        return "Open the file again, and go on from what it holds."


@dataclass(frozen=True)
class DeclareWrongShow:
    def __str__(self) -> str:
        return "If you have declared already, give it as a wrong show."


@dataclass(frozen=True)
class Agree:
    """The table may overrule the refusal: by agreeing to the entry as it is, or on a total."""

    on_total: bool = False

    def __str__(self) -> str:
        on_total, as_it_is = "If the table has agreed on a total, give it.", "The table may agree to it."
        return on_total if self.on_total else as_it_is


Remedy = Agree | Give | LeaveOut | ChangeRule | Resume | DeclareWrongShow
