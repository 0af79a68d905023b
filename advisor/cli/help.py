"""The help for a hand, with its options grouped by purpose."""

from collections.abc import Iterable, Sequence

import click

Section = tuple[str, list[tuple[str, str]]]

# By their names in the code. Any that is not listed here goes in the last section.
OPTIONS_BY_PURPOSE = {
    "Usual options for a hand": ("wild", "open", "rules", "players", "why", "everything"),
    "Cards that you have seen": ("taken", "picked", "thrown", "seen", "closed", "path"),
    "The table": ("turn", "dropped", "total", "totals", "opponents", "changes"),
}
OTHERS = "Other options"


class HandCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_sections(formatter, option_sections(ctx, self.get_params(ctx)))


def option_sections(ctx: click.Context, params: Sequence[click.Parameter]) -> list[Section]:
    options = (param for param in params if isinstance(param, click.Option))
    records = {option.name: record for option in options if (record := option.get_help_record(ctx))}
    sections = [(title, [records.pop(name) for name in names]) for title, names in OPTIONS_BY_PURPOSE.items()]
    return [*sections, (OTHERS, list(records.values()))]


def write_sections(formatter: click.HelpFormatter, sections: Iterable[Section]) -> None:
    for title, rows in sections:
        with formatter.section(title):
            formatter.write_dl(rows)
