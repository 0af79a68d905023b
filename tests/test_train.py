import numpy as np

from advisor.estimate.network import WEIGHTS, Model
from advisor.train.learner import Learner
from advisor.train.pupil import CLOCK_FROM
from advisor.train.selfplay import Lessons, practise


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


def test_the_weights_are_small_plain_arrays():
    files = list(WEIGHTS.glob("*.npz"))
    assert len(files) == 2
    assert sum(path.stat().st_size for path in files) < 1_000_000
    assert all(
        array.dtype == np.float32 for path in files for array in np.load(path, allow_pickle=False).values()
    )
