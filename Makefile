PYTHON ?= python3
BIN := .venv/bin
OLD_PYTHON := Culprit needs Python 3.11 or newer. Install one and name it: make run PYTHON=python3.13

.PHONY: run test test-all lint bench pictures install image update

run: .venv/.run
	$(BIN)/culprit run --or-demo

# The tests start many processes, and each would compile the whole program anew.
unexport PYTHONDONTWRITEBYTECODE

test: .venv/.dev
	$(BIN)/pytest -n auto --dist loadfile -m "not sweep" --hypothesis-profile=quick

test-all: .venv/.dev
	$(BIN)/pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=firmware_py $(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.11 lint --error-on-warnings assets/web/static/*.js

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ONLY)

pictures: .venv/.dev
	$(BIN)/python -m scripts.pictures

install:
	@scripts/image/install_on.sh "$$PI" $(OPTIONS)

image update:
	@scripts/image/with_key.sh $@

# pip comes last, so a venv that failed halfway is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("$(OLD_PYTHON)")'
	$(PYTHON) -m venv --clear .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

# mfrc522 is the tests' baseline. Its own dependencies build only for a Pi.
.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/pip install --quiet --no-deps mfrc522==0.0.7
	touch $@ .venv/.run
