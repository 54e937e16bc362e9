# Needs Python 3.11+ and make. Paths stay relative, since make cannot handle a space in one.
# ARGS goes to the command: make run ARGS=--lan, make test ARGS="-k wounds".

PYTHON ?= python3
BIN := .venv/bin
UV := $(if $(shell command -v uv),uv,$(BIN)/uv)
SYNC := UV_PROJECT_ENVIRONMENT=.venv $(UV) sync --frozen --inexact --quiet --python $(BIN)/python
TRANSLATIONS := $(patsubst %.po,%.mo,$(wildcard palantir/locale/*/LC_MESSAGES/*.po))

# Many containers set this, and each start then compiles all of Django again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint bench messages

run: .venv/.run $(TRANSLATIONS)
	@exec $(BIN)/python manage.py serve $(ARGS)

test: .venv/.dev $(TRANSLATIONS)
	$(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check --quiet
	$(BIN)/ruff format --check --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/djlint templates --lint
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python -m tests.translations check

bench: .venv/.dev $(TRANSLATIONS)
	$(BIN)/python -m tests.bench $(ARGS)

messages: .venv/.dev
	$(BIN)/python -m tests.translations extract

%.mo: %.po | .venv/.run
	@$(BIN)/python hatch_build.py

.venv/.dev: .venv/.run
	@echo "Installing the development tools into .venv"
	@$(SYNC)
	@touch $@

.venv/.run: pyproject.toml uv.lock | $(BIN)/python $(filter $(BIN)/uv,$(UV))
	@echo "Installing Compagnon into .venv"
	@$(SYNC) --no-dev --group build
	@touch $@

# Debian ships ensurepip apart from Python, so the system's own pip is the second choice.
$(BIN)/uv: | $(BIN)/python
	@if $(BIN)/python -m ensurepip >/dev/null 2>&1; then $(BIN)/python -m pip install --quiet uv; \
	elif $(PYTHON) -m pip --version >/dev/null 2>&1; then $(PYTHON) -m pip --python .venv install --quiet uv; \
	else echo "This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 1; fi

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. To name one: make PYTHON=python3.12")'
	@$(PYTHON) -m venv --without-pip --clear .venv
