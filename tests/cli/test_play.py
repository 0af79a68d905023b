from pathlib import Path

import pytest

from advisor.cli.dialogs.play import PlayDialog
from advisor.cli.dialogs.prompt import Dialog
from advisor.formats.record import Record
from tests.common import HAND, HOPELESS, words

GAME = ("play", "--seed", 3, "--record", "game.deal")


def saved():
    return Record.load(Path("game.deal"))


@pytest.fixture
def rigged(run):
    """Resume a deal that is about to start with known cards."""
    header = "rummy-deal 1\nplayers Me, Bot2\nseed 1\nbots outs\ndeal\ncut 7\nopen 4♠\n"
    Path("game.deal").write_text(f"{header}Me: holds {HAND}\nBot2: holds {HOPELESS}\n", encoding="utf-8")
    return lambda script, *flags: words(run("play", "--resume", "game.deal", *flags, input=script))


@pytest.fixture
def autopilot(monkeypatch):
    """Type the advisor's move at each prompt, and Enter at any other."""
    flows, run = [], PlayDialog.run

    def typed(dialog, prompt):
        if not flows[-1].is_my_turn:
            return "n" if "Rejoin" in prompt else ""
        move = flows[-1].ranking.best.move
        return f"{move.action} {move.card or ''}"

    monkeypatch.setattr(PlayDialog, "run", lambda dialog: flows.append(dialog.flow) or run(dialog))
    monkeypatch.setattr(Dialog, "_line", typed)


@pytest.mark.parametrize(
    "table", [("points", 2), ("pool101", 2), ("pool101", 3), ("deals", 2), ("open-sequence", 4)], ids=str
)
def test_a_match_is_played_to_its_end_and_the_advisor_loses_nothing(table, autopilot, run, ask):
    screen = run(*GAME, "--rules", table[0], "--players", table[1]).stdout
    assert saved().match.winner is not None or saved().match.is_out(0)
    assert "Coach" not in screen
    assert "Your play:" in screen
    assert max(map(len, screen.splitlines()[:-2])) <= 80
    assert ask("review", "game.deal")["loss"] == 0


def test_the_coach_stops_a_wrong_show_and_a_blunder(rigged):
    screen = rigged("o\nshow\nn\nJK\n\nKS\n")
    assert "Coach: that is a wrong show" in screen
    assert "Coach: that is a blunder" in screen
    assert "Better" not in screen
    assert "Better: discard K♠" in rigged("undo\nJK\nwhy\nKS\n")
    assert str(saved().match.deal.moves[1][1].card) == "K♠"


def test_a_silent_coach_speaks_only_at_the_end(rigged):
    screen = rigged("o\nshow\n", "--silent")
    assert "Coach" not in screen
    assert "Me wrong show, 80" in screen
    assert "1 blunder" in screen


def test_nonsense_asks_again_and_hint_and_help_change_nothing(rigged):
    screen = rigged(f"[bold]zz\n\n{'x' * 30_000}\nKS\nc 2D\nhint\nhint\nhelp\nquit\no\n")
    assert "Take the 4♠" in screen
    assert "take back your last move" in screen
    assert saved().match.deal.moves == []


def test_undo_goes_back_through_the_bots_moves_and_from_the_coachs_question(rigged):
    rigged("o\nKS\n")
    assert len(saved().match.deal.moves) == 4
    assert "nothing to take back" in rigged("undo\nshow\nundo\nundo\nundo\n")
    assert saved().match.deal.moves == []


def test_a_resumed_game_goes_on_as_if_never_left(rigged):
    rigged("o\nKS\nc\n", "--silent")
    unbroken = saved().text
    for script in ("u\nu\nu\n", "o\n", "KS\n", "c\n"):
        rigged(script, "--silent")
    assert saved().text == unbroken


def test_records_go_to_the_data_folder_and_the_seed_repeats_them(run, home):
    for _ in range(2):
        run("play", "--seed", 5, "--silent", input="c\n")
    first, second = home.glob("play-*.deal")
    (_, one, *lines), (_, other, *same) = (path.read_bytes().splitlines() for path in (first, second))
    assert (lines == same, one == other) == (True, False)  # each has an identity of its own
    assert "You draw" in run("play", "--resume", input="").stdout


def test_a_record_is_never_overwritten(rigged, refusal):
    assert "exists already" in refusal(*GAME)
    assert "--seed" in refusal("play", "--resume", "game.deal", "--seed", 1)
    assert "'hard'" in refusal("play", "--bots", "hart")
