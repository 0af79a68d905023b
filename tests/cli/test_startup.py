"""What is loaded when, and life without a compiler."""

import json
import shutil

import pytest

from tests.common import ROOT, cases, start


def test_help_has_an_example_that_runs(run):
    example = next(line for line in run().stdout.splitlines() if '"' in line)
    _, hand, flags = example.split('"')
    assert "Take the 4♠" in run(hand, *flags.split()).stdout


def test_a_misspelt_command_is_named(refusal):
    assert "'review'" in refusal("reveiw", "x.deal")


@pytest.mark.parametrize("args", [("--help",), ("rules",), ("AS 2S",), ("check", "XX")], ids=str)
def test_help_and_refusals_load_no_heavy_library(args):
    imports = start(*args, env={"PYTHONPROFILEIMPORTTIME": "1"}).communicate()[1].decode()
    assert "click" in imports
    assert "numpy" not in imports
    assert "ortools" not in imports
    assert "ftfy" not in imports


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("--wi", ["--wild"]), ("--he", ["--help"]), ("che", ["check"]), ("reveiw --wi", ["--wild"])],
)
def test_the_shell_completes(typed, offered):
    env = {"COMP_WORDS": f"rummy-advise {typed}", "COMP_CWORD": str(len(typed.split()))}
    out, _ = start(env=env | {"_RUMMY_ADVISE_COMPLETE": "bash_complete"}).communicate()
    assert out.decode().split() == [f"plain,{word}" for word in offered]


def test_the_kernel_is_compiled_here(run):
    assert "(compiled kernel)" in run("--version").stdout


def leaves(value, path=""):
    """Nested JSON as one flat mapping, which is all that approx compares."""
    if not isinstance(value, dict | list):
        return {path: value}
    found = {path: type(value).__name__}  # so that an empty one is compared too
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        found |= leaves(part, f"{path}/{key}")
    return found


def test_the_uncompiled_kernel_gives_the_same_answers(run, tmp_path):
    for package in ("solver", "advisor"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    assert b"pure Python kernel" in start("--version", env={"PYTHONPATH": "."}).communicate()[0]
    lines = "\n".join(json.dumps(case["position"]) for case in cases("hands")[::100])
    out, err = start("batch", env={"PYTHONPATH": "."}).communicate(lines.encode())
    assert err.count(b"\n") == 1
    assert b"C compiler" in err

    for slow, fast in zip(out.splitlines(), run("batch", input=lines).stdout.splitlines(), strict=True):
        assert leaves(json.loads(slow)) == pytest.approx(leaves(json.loads(fast)), abs=0.002)
