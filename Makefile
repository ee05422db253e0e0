PYTHON ?= python3
BIN := .venv/bin
SOURCE := loaders migrations queries schema toolkit

# A strict editable install is a tree of links, which mypy can read but which must be remade for a new file.
FILES := $(shell find $(SOURCE) -type f -not -name '*.pyc' | sort | cksum | cut -d' ' -f1)
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --config-settings editable_mode=strict --editable

.PHONY: demo test lint data docs install install-dev

demo: install
	$(BIN)/lexdb demo

test: lint data
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: install-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --package lexdb
	$(BIN)/python tests/ladder.py

# All that the tests need from outside, fetched once, so that the tests themselves reach no host.
data: install-dev
	$(BIN)/python tests/fetch.py

# Rewrites the reference pages from the file's comments, the docstrings and the help texts.
docs: install-dev
	$(BIN)/python docs/generate.py

install: .venv/installed-$(FILES)
install-dev: .venv/installed-dev-$(FILES)

.venv/installed-$(FILES): pyproject.toml | .venv
	$(INSTALL) .
	rm -f .venv/installed-* && touch $@

.venv/installed-dev-$(FILES): pyproject.toml | .venv
	$(INSTALL) '.[dev]'
	rm -f .venv/installed-* && touch .venv/installed-$(FILES) $@

.venv:
	$(PYTHON) -m venv .venv
