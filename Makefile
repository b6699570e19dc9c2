PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := $(CURDIR)/.venv/bin
# Node comes from a wheel in .venv. Make ignores an exported PATH when it runs a simple command itself.
NPM := PATH="$(BIN):$$PATH" npm --prefix cloud/console

PACKAGES := .venv/.synced
MODULES := cloud/console/node_modules/.package-lock.json
CONSOLE := cloud/staffroom_cloud/static/index.html
CONSOLE_SOURCE := $(shell find cloud/console -name node_modules -prune -o -print) shared/staffroom_shared/theme.json shared/staffroom_shared/zh.json

.PHONY: run setup test check bench format system-packages

run: setup
	.venv/bin/staffroom up --open $(ARGS)

setup: $(PACKAGES) $(CONSOLE)

test: system-packages check
	.venv/bin/pytest -n 4 --dist loadfile $(ARGS)

check: setup
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-logo
	$(NPM) run check
	$(NPM) run api:check

bench: setup
	.venv/bin/python -W "ignore:XDG_RUNTIME_DIR" -m benchmarks $(ARGS)

format: $(MODULES)
	.venv/bin/ruff check --fix --exit-zero --quiet
	.venv/bin/ruff format
	$(NPM) run format

system-packages:
	@sh scripts/system-packages

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv

$(PACKAGES): pyproject.toml uv.lock | $(UV)
	$(UV) sync --frozen --all-extras --compile-bytecode
	@touch $@

$(MODULES): cloud/console/package-lock.json | $(PACKAGES)
	$(NPM) ci --no-audit --no-fund

$(CONSOLE): $(MODULES) $(CONSOLE_SOURCE)
	$(NPM) run build
