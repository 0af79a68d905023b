# Every target does its own set-up, in .venv.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PXD := $(wildcard solver/*/*.pxd advisor/*/*.pxd advisor/*/*/*.pxd)
COMPILED_FROM := pyproject.toml setup.py $(PXD) $(PXD:.pxd=.py)
HAND ?= A♠ 2♠ 3♠ 5♥ 6♥ JK 9♦ 9♣ 9♥ K♠ Q♦ 4♣ 4♦ --wild 7 --open 4♠
export HAND

.PHONY: run test browser format bench figures train crosscheck fuzz picture

run: .venv/installed
	@set -f; $(BIN)/rummy-advise $$HAND

test: .venv/installed-dev browser
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto --dist worksteal -rsfE

# The page's tests drive Chromium. Where it cannot be installed, they say that they were skipped.
browser:
	@command -v chromium >/dev/null || [ "$$(id -u)" != 0 ] || ! command -v apt-get >/dev/null || \
		{ apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium fonts-dejavu-core >/dev/null; } || true

format: .venv/installed-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

bench: .venv/installed-dev browser
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.commands
	$(BIN)/python -m benchmarks.taps

figures: .venv/installed
	$(BIN)/python -m benchmarks.calibration deals 12000
	$(BIN)/python -m benchmarks.calibration matches 2000
	$(BIN)/python -m benchmarks.losses
	$(BIN)/python -m benchmarks.audit
	$(BIN)/python -m benchmarks.reasons

train: .venv/installed
	$(BIN)/python -m advisor.training indian --deals 20000 --rate 4e-3
	$(BIN)/python -m advisor.training indian --deals 330000 --trim-deals 130000 --seed 1 --start advisor/engine/indian.npz
	$(BIN)/python -m advisor.training open-sequence --deals 8000 --trim-deals 4000 --seed 2 --rate 1.5e-3 --start advisor/engine/indian.npz

crosscheck: .venv/installed
	$(BIN)/python -m tests.crosscheck 100000

fuzz: .venv/installed
	$(BIN)/python -m tests.fuzz 180

picture: .venv/installed-dev browser
	$(BIN)/python -m docs.picture

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: .venv/pyvenv.cfg $(COMPILED_FROM)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: .venv/pyvenv.cfg $(COMPILED_FROM)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/installed
