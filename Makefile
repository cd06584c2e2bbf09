PYTHON ?= python3
BIN := .venv/bin
DEMO ?= demo

.PHONY: demo docs test test-slow test-long test-browser test-forge lint lock tools vendor

# Creates a war in ./demo, plays it with bots and serves its site. Run again, it serves the same war.
demo: .venv/installed
	@if [ -d "$(DEMO)/repo" ]; then $(BIN)/loremaster site serve -C "$(DEMO)/repo"; \
	else $(BIN)/loremaster demo "$(DEMO)"; fi

# Rewrites the manual's rules pages from the rulesets' tables, orders and chapters.
docs: .venv/installed
	$(BIN)/loremaster rules --ruleset fgc --out docs/fgc
	$(BIN)/loremaster rules --ruleset total-war --out docs/total-war

# The tests start many Pythons, and each would compile the engine again without bytecode.
# The hash seed is fixed so that a failure happens again.
HASH_SEED ?= 0
PYTEST := PYTHONDONTWRITEBYTECODE= PYTHONHASHSEED=$(HASH_SEED) $(BIN)/pytest -q -rfEs
STORY := tests/forge/test_story.py
MAIN := --ignore $(STORY) --ignore tests/browser

test: .venv/installed-dev
	$(PYTEST) -n auto --dist worksteal $(MAIN) -m "not slow"

# Installs the engine with pip, builds the site with Zensical and opens a workbook in LibreOffice.
test-slow: .venv/installed-dev
	$(PYTEST) $(MAIN) -m slow

# The same tests as `make test`, with every sweep in full and any hash seed.
test-long:
	LOREMASTER_LONG_TESTS=1 $(MAKE) test HASH_SEED=random

# Uses the site in Chromium, where the only network is loopback. Needs npm, and chromium on the path.
test-browser: .venv/installed-dev node_modules/installed
	$(BIN)/python -m tests.support.namespace env $(PYTEST) -n auto --dist loadfile tests/browser

# Plays a campaign on Gitea through its workflows. Skipped until `make tools` has been run.
test-forge: .venv/installed-dev
	$(PYTEST) $(STORY)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome check
	npx tsc
	node tools/vendor.mjs --check

# Updates the site's third-party scripts within package.json's ranges, and their licences.
vendor:
	npm update --save
	node tools/vendor.mjs

node_modules/installed: package-lock.json
	npm ci --silent
	touch $@

# Needs micromamba. Installs what tests/forge runs, which is skipped without it.
# Only these three are linked, because conda's gitea brings a git and a perl of its own.
tools: .tools/installed
.tools/installed: Makefile
	rm -rf .tools
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/conda" --override-channels -c conda-forge \
		gitea=1.25.5 act=0.2.87 actionlint=1.7.12
	mkdir .tools/bin
	ln -s ../conda/bin/gitea ../conda/bin/act ../conda/bin/actionlint .tools/bin
	touch $@

# Needs uv. The locks hold names and versions only, so they install from any index.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) -o requirements.lock
	$(COMPILE) --extra dev -c requirements.lock -o requirements-dev.lock

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Loremaster needs Python 3.11 or later: try make PYTHON=python3.11')"
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.lock -e .
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.lock
	$(BIN)/python -m pip install --quiet -r requirements-dev.lock
	touch $@
