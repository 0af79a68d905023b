"""The manual's examples run, and its links and tables of keys are whole."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from advisor.formats.record import Record
from advisor.game.rules import MEANINGS
from tests.common import ROOT, SAMPLES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXTS = {page.name: page.read_text(encoding="utf-8") for page in PAGES}


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", TEXTS[page], re.DOTALL | re.MULTILINE)


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    lines += [f"rummy-advise {words}" for words in re.findall(r"`(arena [a-z][^`]*)`", TEXTS[page])]
    return [line for line in lines if "rummy-advise " in line]


@pytest.mark.parametrize("page", [page for page in TEXTS if commands(page)])
def test_example_commands_run(page, run):
    shutil.copytree(SAMPLES, "samples")
    for line in commands(page):
        if " arena " in line:  # long matches belong to the benchmarks
            line = re.sub(r"(--deals|--matches) \d+", r"\1 1", line) + " --jobs 1"
        words = shlex.split(line, comments=True)
        piped = words[1] if words[0] == "echo" else ""
        args = words[words.index("rummy-advise") + 1 :]
        if ">" in args:
            Path(args[-1]).write_text(run(*args[:-2]).stdout, encoding="utf-8")
        else:
            assert run(*args, input=piped).stdout


def test_the_readme_shows_real_output(run):
    (block,) = blocks("README.md", "console")
    command, _, shown = block.partition("\n")
    assert run(*shlex.split(command)[2:]).stdout == shown


def test_the_api_examples_run():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_example_record_opens():
    assert len(Record.parse(blocks("formats.md", "text")[0]).match.deal.moves) == 4


def test_every_rule_key_is_documented():
    assert [key for key in MEANINGS if f"| `{key}` |" not in TEXTS["rules.md"]] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", TEXTS[page.name]):
        path = page.parent / target
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", TEXTS[path.name].lower(), re.MULTILINE)
            assert anchor in {heading.replace(" ", "-") for heading in headings}
