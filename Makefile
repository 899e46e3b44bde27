PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: play test lint test-wheel test-newest test-installs test-oldest soak mutation
.PHONY: bench pace strength balance weights puzzles pictures reference

play: $(VENV)/.installed
	@$(BIN)/sobremesa

test: lint
	$(BIN)/pytest -q -n auto --dist worksteal

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry app examples rules screens seeds
	$(BIN)/deptry benchmarks tests --exclude '^$$' --ignore DEP002,DEP004

# Every command, from a clean install outside the checkout.
test-wheel: $(VENV)/.installed-dev
	$(BIN)/python -m tests.installs wheel

test-newest: $(VENV)/.installed-dev
	$(BIN)/python -m tests.installs newest

test-installs: $(VENV)/.installed-installs
	$(BIN)/python -m tests.installs wheel git pipx

# The tests on the oldest dependencies that pyproject.toml allows.
test-oldest: $(VENV)/.installed-installs
	$(BIN)/uv venv --clear --python $(PYTHON) .venv-oldest
	$(BIN)/uv pip install --python .venv-oldest --resolution lowest-direct --editable '.[dev]'
	.venv-oldest/bin/pytest -q -n auto

# The long runs. docs/development.md says what each one does.
soak: $(VENV)/.installed-dev
	$(BIN)/python -m tests.soak parsers 20000
	$(BIN)/python -m tests.soak matches
	$(BIN)/python -m tests.soak boards
	$(BIN)/python -m tests.soak keys

mutation: $(VENV)/.installed-mutation
	$(BIN)/mutmut run
	$(BIN)/mutmut results

bench: $(VENV)/.installed-bench
	$(BIN)/python -m benchmarks.interface
	$(BIN)/python -m benchmarks.looking_back
	$(BIN)/python -m benchmarks.speed

pace: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks.pace

strength: $(VENV)/.installed-bench
	$(BIN)/python -m benchmarks.bots levels switches copycat climb
	$(BIN)/python -m benchmarks.chances check
	for trial in perfect planted agree time hint; do $(BIN)/python -m benchmarks.coach $$trial; done

balance: $(VENV)/.installed
	$(BIN)/python -m benchmarks.bots tables hard_tables
	$(BIN)/python -m benchmarks.mma_house
	$(BIN)/python -m benchmarks.treari_house
	$(BIN)/python -m benchmarks.duel_house

puzzles: $(VENV)/.installed
	$(BIN)/python -m benchmarks.puzzles

weights: $(VENV)/.installed-bench
	$(BIN)/python -m benchmarks.treari_weights
	$(BIN)/python -m benchmarks.chances fit
	$(BIN)/python -m benchmarks.pace estimates

pictures: $(VENV)/.installed-dev
	$(BIN)/python -m tests.screens.pictures
	$(BIN)/python -m tests.screens.pictures --all build/pictures

reference: $(VENV)/.installed-dev
	$(BIN)/python -m tests.reference

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
