PYTHON ?= python3
BIN := .venv/bin
WORKERS ?= 3
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test test-all lint browser pins

## Serve on http://127.0.0.1:8000. Options go in ARGS: make run ARGS="--port 9000"
run: .venv/site-installed
	$(BIN)/uo serve $(ARGS)

## Run the tests. The summary names each one skipped, and what it needs.
test: DEPTH := --brief
## Also run the longest stories, and each database test on both databases.
test test-all: .venv/tools-installed node_modules/.package-lock.json browser
	$(BIN)/pytest --numprocesses=$(WORKERS) --dist=worksteal $(DEPTH) $(ARGS)

lint: .venv/tools-installed node_modules/.package-lock.json
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings .
	$(BIN)/mypy
	node_modules/.bin/tsc --project .

## Pin the newest versions that pyproject.toml allows. Needs uv.
pins:
	uv pip compile --quiet --universal --all-extras --upgrade --no-header --no-annotate \
		--python-version 3.11 --output-file constraints.txt pyproject.toml

browser: .venv/tools-installed
	@[ -n "$$UO_TEST_BROWSER" ] || command -v chromium-headless-shell || command -v chromium \
		|| command -v chromium-browser || command -v google-chrome \
		|| $(BIN)/playwright install --no-shell chromium \
		|| echo "No Chromium could be found or fetched, so the browser tests will be skipped."

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/site-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[postgres]"
	touch $@

.venv/tools-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[postgres,oidc,content,dev]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	@if command -v npm >/dev/null; then npm ci --no-audit --no-fund; \
	else echo "There is no npm, so the tests that need Node will be skipped."; fi
