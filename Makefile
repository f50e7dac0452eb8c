PYTHON ?= python3
BIN := .venv/bin

.PHONY: run play test lint bench

run: .venv/.run
	@$(BIN)/python -m bot run $(ARGS)

play: .venv/.run
	@$(BIN)/python -m bot play $(ARGS)

test: .venv/.dev
	$(BIN)/python -m pytest -n auto --maxprocesses 4 $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# DATA names a folder with baseline.c, enable2k.txt and boards/; see docs/performance.md.
bench: .venv/.dev
	$(BIN)/python -m benchmarks $(if $(DATA),--data "$(DATA)") $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: name one with make PYTHON=python3.12")'
	$(PYTHON) -m venv --clear .venv

.venv/.run: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.run
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	@touch $@
