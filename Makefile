# The interpreter that .venv is made from. Delete .venv to change it.
PYTHON ?= python3
# Extra arguments for `make run` and `make test`, such as ARGS="--port 9000".
ARGS =
# How many faults `make chaos` causes.
FAULTS = 1000

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# Many tests start a server, which is quicker with its bytecode kept. A file's tests share fixtures,
# so each file goes to one worker. Tests often wait, so there are more workers than CI has cores.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist loadscope
NPM_INSTALL := npm install --no-package-lock --no-audit --no-fund --loglevel error
RUN_STAMP := .venv/run.stamp
DEV_STAMP := .venv/dev.stamp
NODE_STAMP := node_modules/install.stamp
PEER_STAMP := bench/peer/node_modules/install.stamp
BENCH_STAMP := .venv/bench.stamp
HAS_NPM := $(shell command -v npm)

.PHONY: run test test-slow test-oldest lint lint-web web openapi chaos bench bench-short

run: $(RUN_STAMP)
	$(BIN)/sevens serve $(ARGS)

# Without npm, the tests that need Node's packages are skipped and named.
test: $(DEV_STAMP) $(if $(HAS_NPM),web)
	$(PYTEST) -n 4 -m "not slow" $(ARGS)

# Files start in alphabetical order. Those that wait out faults then overlap with those that
# compute, and the browser's tests fill the cores at the end.
test-slow: $(DEV_STAMP) $(if $(HAS_NPM),web)
	$(PYTEST) -n 6 --no-loadscope-reorder -m slow $(ARGS)

# Run this before a release, and after a change of dependencies. It needs micromamba.
test-oldest: $(DEV_STAMP)
	bash .ci/lower-bounds

lint: $(DEV_STAMP)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The bundle is committed, so that installing needs no Node. `make lint-web` fails if it is stale.
web: $(NODE_STAMP)
	node bundle.config.js app/web/bundle

lint-web: $(NODE_STAMP)
	node bundle.config.js build/bundle
	diff --brief --recursive build/bundle app/web/bundle
	node_modules/.bin/eslint --max-warnings 0 app/web
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		node_modules/.bin/redocly lint --format summary openapi.yaml
	npm run --silent api-types
	node_modules/.bin/tsc --checkJs --strict --noEmit

# It needs Postgres, libfaketime, and root to mount small disks. docs/faults.md gives its time.
chaos: $(DEV_STAMP)
	$(BIN)/python -m bench.chaos --faults $(FAULTS)

# It needs Postgres and Node, and takes about 9 minutes. ARGS names workloads, such as "live".
bench: $(BENCH_STAMP) $(PEER_STAMP)
	$(BIN)/python -m bench $(ARGS)

# Every benchmark at a small size, to show that it still works.
bench-short: $(BENCH_STAMP) $(PEER_STAMP)
	printf '%s --short\n' bench bench.chaos bench.against bench.bots bench.first_visit bench.screening \
		| PYTHONDONTWRITEBYTECODE= xargs -P 3 -L 1 $(BIN)/python -m

openapi: $(DEV_STAMP)
	$(BIN)/python -m tests.support.openapi

$(RUN_STAMP): pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

$(DEV_STAMP): pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[dev]'
	@touch $@ $(RUN_STAMP)

$(BENCH_STAMP): $(DEV_STAMP)
	$(INSTALL) -e '.[bench]'
	@touch $@

$(PEER_STAMP): bench/peer/package.json
	cd bench/peer && $(NPM_INSTALL)
	@touch $@

$(NODE_STAMP): package.json examples/typescript/package.json
	$(if $(HAS_NPM),,$(error The web client's checks need Node and npm))
	$(NPM_INSTALL)
	@touch $@

IS_RECENT = $(shell $(PYTHON) -c 'import sys; print(sys.version_info >= (3, 11))' 2>/dev/null)
TOO_OLD = Sevens needs Python 3.11 or newer, which '$(PYTHON)' is not. Name one: make PYTHON=python3.12

# pip is the last thing that venv writes, so a half-made environment is made again.
$(BIN)/pip:
	$(if $(filter True,$(IS_RECENT)),,$(error $(TOO_OLD)))
	$(PYTHON) -m venv .venv
