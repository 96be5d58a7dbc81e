# Each target installs what it needs, into .venv and tests/node_modules.
PYTHON ?= python3
DIST ?= dist
BIN := .venv/bin

.PHONY: sample test test-slow test-windows lint wheel

sample: .venv/installed
	$(BIN)/hitori-publisher build

test: .venv/installed-test tests/node_modules
	$(BIN)/pytest -n auto --dist worksteal -ra -m 'not slow'

test-slow: .venv/installed-test tests/node_modules
	$(BIN)/pytest -n auto --dist worksteal -ra -m slow

test-windows: | $(BIN)/pip
	.ci/windows -n 2 --dist worksteal -m 'windows or not slow'

lint: .venv/installed-lint tests/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix tests run lint

# The engine is compiled, so this needs a C compiler and Python's headers.
wheel: | $(BIN)/pip
	HATCH_BUILD_HOOKS_ENABLE=1 $(BIN)/pip wheel --disable-pip-version-check --no-deps --wheel-dir $(DIST) .

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@

tests/node_modules: tests/package.json
	@if command -v npm >/dev/null; then cd tests && npm install --silent --no-audit && touch node_modules; \
	else echo "No npm here, so the tests that need axe, html-validate or pzpr will be skipped."; fi
