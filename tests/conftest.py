import json

import pytest
from click.testing import CliRunner
from hypothesis import settings

from advisor.cli.main import cli
from advisor.parallel.workers import one_thread

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
one_thread()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder and a working folder of its own."""
    monkeypatch.setenv("RUMMY_ADVISE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def few_playouts(monkeypatch):
    monkeypatch.setattr("advisor.engine.deep.BUDGET", 0)


@pytest.fixture
def run():
    """Run the command in this process, and check its exit status."""

    def run(*args, input=None, status=0):
        result = CliRunner().invoke(cli, [str(arg) for arg in args], input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def ask(run):
    return lambda *args, status=0: json.loads(run(*args, "--json", status=status).stdout)


@pytest.fixture
def refusal(run):
    def refusal(*args):
        result = run(*args, status=2)
        assert result.stdout == ""
        assert len(result.stderr) < 600
        return result.stderr

    return refusal
