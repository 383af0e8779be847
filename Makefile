# Every target sets up what it needs; the scripts in build/ skip whatever is up to date.
PYTHON ?= python3
PORT ?= 8000
SUITE ?= solvers
JOBS ?= auto

BIN := .tools/venv/bin
NODE := PATH="$(CURDIR)/.tools/host/bin:$(CURDIR)/node_modules/.bin:$$PATH"
# By itself Node leaves one core idle, which may be half of them.
NODE_TEST := $(NODE) node --test --test-concurrency=4
# Many containers turn bytecode off, and every process that a test starts would compile the package again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses=$(JOBS) --maxprocesses=8

.NOTPARALLEL:
.PHONY: serve site test test-sweeps check lint sanitize test-gcc11 test-clang test-aarch64 test-dist bench dist lock
.PHONY: _tools _dev _native _wasm _npm _puzzles

serve: site
	@$(BIN)/python build/serve.py --port $(PORT)

site: _wasm
	@$(BIN)/python build/assemble.py

test: _native _npm
	$(NODE_TEST) "tests/js/**/*.test.js"
	$(PYTEST) -m "not sweep" $(ARGS)

test-sweeps: _native _npm
	$(PYTEST) -m sweep $(ARGS)

check: _native lint
	$(NODE_TEST) --test-reporter=dot "tests/js/**/*.test.js"
	$(PYTEST) -q -m "not slow" tests/python $(ARGS)

sanitize: _dev
	@$(BIN)/python build/rebuild.py sanitize $(ARGS)

test-gcc11 test-clang: test-%: _dev
	@$(BIN)/python build/rebuild.py $* $(ARGS)

test-aarch64: _native
	@$(BIN)/python build/aarch64.py

test-dist: dist
	$(PYTEST) --dist=load tests/adoption.py $(ARGS)

lint: _dev _tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint $$(find ext -name '*.pyx' -o -name '*.pxd')
	$(BIN)/mypy
	$(NODE) biome check --error-on-warnings .
	$(NODE) tsc

bench: _native site
	@PYTHONPATH=ext:build $(BIN)/python build/benchmarks/$(SUITE).py $(FILES) $(ARGS)

dist: _dev site
	@$(BIN)/python build/release.py

lock:
	@$(PYTHON) build/environment.py site lock
	@$(BIN)/python build/lock.py

_puzzles: _native
	@PYTHONPATH=ext $(BIN)/python build/puzzles.py $(ARGS)
	@PYTHONPATH=ext $(BIN)/python build/variant_examples.py

_tools:
	@$(PYTHON) build/platforms.py site
	@$(PYTHON) build/environment.py site
	@$(BIN)/python build/toolchain.py

_dev:
	@$(PYTHON) build/platforms.py
	@$(PYTHON) build/environment.py site dev

_native: _dev
	@$(BIN)/python build/native.py

_npm: site
	@$(BIN)/python build/npm_package.py

_wasm: _tools
	@$(BIN)/python build/wasm.py
