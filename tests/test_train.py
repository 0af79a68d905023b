import numpy as np

from advisor.engine.network import WEIGHTS, Model
from advisor.engine.reading import WIN
from advisor.training.calibrate import forecasts
from advisor.training.learner import Learner
from advisor.training.selfplay import Lessons, practise
from advisor.training.student import CLOCK_FROM


def test_a_learner_fits_inputs_that_are_off_centre():
    inputs = np.random.default_rng(0).normal([0, 4], [1, 2], (4000, 2)).astype(np.float32)
    targets = ((inputs[:, :1] > 0) != (inputs[:, 1:] > 4)).astype(np.float32)
    learner = Learner([2, 16, 1], [1], reviews=40, seed=0)
    for _ in range(3):
        learner.learn([Lessons(inputs, targets)], rate=0.01)
    assert np.mean(learner.network(inputs).round() == targets) > 0.95


def test_practice_is_seeded_and_its_lessons_fit_the_shipped_model():
    model = Model.load(WEIGHTS / "indian.npz")
    clock = Learner([len(model.judge.weights[0]) - CLOCK_FROM, 4, 1], [1], reviews=1, seed=0).network
    first, again = (practise(model, clock, "indian", list("abcdef"))[1] for _ in range(2))
    assert np.array_equal(first.targets, again.targets)
    assert first.targets.shape == model.judge(first.inputs).shape
    said = model.judge(first.inputs)
    assert np.corrcoef(first.targets[:, WIN], said[:, WIN])[0, 1] > 0.5
    assert np.abs(first.targets.mean(axis=0) - said.mean(axis=0)).max() < 0.25


def test_the_weights_are_small_plain_arrays():
    files = list(WEIGHTS.glob("*.npz"))
    assert len(files) == 2
    assert sum(path.stat().st_size for path in files) < 1_000_000
    assert all(
        array.dtype == np.float32 for path in files for array in np.load(path, allow_pickle=False).values()
    )


def test_the_win_chance_is_roughly_true_in_self_play():
    model = Model.load(WEIGHTS / "indian.npz")
    said, won, *_ = np.array([one for seed in range(150) for one in forecasts(model, None, f"test/{seed}")]).T
    for half in (said < 0.5, said >= 0.5):
        assert abs(said[half].mean() - won[half].mean()) < 0.08
