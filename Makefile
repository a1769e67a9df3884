# `make run` and `make test` need only Python 3.11+. `make lint` needs Node 20+ too.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PLAIN = $(VENV)/plain
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: run lab test lint lint-python lint-js binder plain extras address browser

run: $(VENV)/.has-run
	$(BIN)/python -m truc_widget $(ARGS)

lab: $(VENV)/.has-run
	$(BIN)/python -m truc_widget lab $(ARGS)

test: browser
	$(BIN)/python -m pytest --nbval --nbval-current-env --numprocesses 2 --dist loadfile $(ARGS)

lint: lint-python lint-js

lint-python: $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-js: .ci/node_modules/.installed
	npm --prefix .ci run --silent lint
	npm --prefix .ci run --silent types

binder: browser plain $(VENV)/.has-binder
	.ci/check-binder $(BIN)/python $(PLAIN)

# repo2docker accepts a broken requirements file, so install it for real, with no extras.
plain: | $(BIN)/pip
	$(BIN)/python -m venv --clear $(PLAIN)
	$(PLAIN)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile \
	    --requirement binder/requirements.txt

# All at once, since two runs of pip may not share an environment.
extras: | $(BIN)/pip
	$(INSTALL) ".[binder,lint,test]"
	@touch $(VENV)/.has-binder $(VENV)/.has-lint $(VENV)/.has-test

browser: $(VENV)/.has-test
	$(BIN)/python -m tests.browser.chromium

address: $(VENV)/.has-run
	$(BIN)/python -m truc_widget.hosting.address "$(URL)"

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-run: pyproject.toml | $(BIN)/pip
	@echo "Installing into $(VENV). The first time takes a minute or two."
	$(INSTALL) .
	@touch $@

$(VENV)/.has-test $(VENV)/.has-lint $(VENV)/.has-binder: $(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(INSTALL) ".[$*]"
	@touch $@

.ci/node_modules/.installed: .ci/package.json
	cd .ci && npm install --no-package-lock --no-audit --no-fund
	@touch $@
