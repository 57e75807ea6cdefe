PYTHON ?= python3
# The benchmark's peer needs Python 3.12 or later: the first that is found, or name your own.
PYTHONS = $(PYTHON) python3.12 python3.13 python3.14 $(wildcard $(HOME)/.pyenv/versions/3.1*/bin/python)
PEER_PYTHON ?= $(firstword $(shell for python in $(PYTHONS); do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 12))' 2>/dev/null && echo $$python; done) python3.12)
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)

.PHONY: editor demo test lint bench dist

editor: .venv/run-ready
	$(BIN)/wordsheets serve

demo: .venv/run-ready
	$(BIN)/wordsheets build samples/spelling-week3.yaml

test: .venv/dev-ready node_modules/ready
	$(BIN)/python -m pytest

lint: .venv/dev-ready node_modules/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/dev-ready .venv-peer/ready
	$(BIN)/python -m compileall -q wordsheets
	$(BIN)/python scripts/benchmark $(PARTS)

dist: .venv/dev-ready
	$(BIN)/python -m build

.venv/run-ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q wordsheets
	touch $@

.venv/dev-ready: .venv/run-ready
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

node_modules/ready: package.json
	npm install --silent
	touch $@

# genxword needs Cairo and GObject headers, and is left out without them.
# PyGObject 3.51 and later need newer headers than Debian 12 has.
.venv-peer/ready:
	$(PEER_PYTHON) -m venv .venv-peer
	.venv-peer/$(SCRIPTS)/python -m pip install --quiet --disable-pip-version-check "word-search-generator>=5.1"
	-.venv-peer/$(SCRIPTS)/python -m pip install --quiet --disable-pip-version-check genxword "pygobject<3.51"
	touch $@
