PYTHON ?= python3
BIN := .venv/bin
BUILD_INPUTS := pyproject.toml service/slotlight/network/decoder.pyx

.PHONY: serve test test-browser lint format model home-model add-on

serve: .venv/base
	$(BIN)/slotlight serve

test: .venv/dev
	$(BIN)/pytest -q

# Needs Chromium on PATH, or named by CHROMIUM.
test-browser: .venv/dev
	$(BIN)/pytest -q -m browser

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: .venv/dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

# Rebuilds the shipped model. MASSIVE is the data set's en-US.jsonl, and UNLABELLED has a sentence a line.
MASSIVE ?= data/massive/en-US.jsonl
UNLABELLED ?= data/unlabelled.txt
MODEL := service/slotlight/models/assistant-en
model: .venv/dev
	$(BIN)/slotlight train $(MASSIVE) -o runs/teacher --config $(MODEL)-teacher.toml
	$(BIN)/slotlight export runs/teacher -o runs/teacher.slotlight
	$(BIN)/slotlight train $(MASSIVE) -o runs/assistant-en --config $(MODEL).toml --teacher runs/teacher.slotlight \
		--unlabelled $(UNLABELLED)
	$(BIN)/slotlight export runs/assistant-en -o $(MODEL).slotlight

home-model: .venv/dev
	$(BIN)/slotlight train-home --massive $(MASSIVE) -o service/slotlight/models/home-en.slotlight

# The folder to copy to /addons on Home Assistant OS, where the Supervisor builds it.
ADD_ON := dist/add-on/slotlight
add-on:
	rm -rf $(ADD_ON) && mkdir -p $(ADD_ON)
	git archive HEAD pyproject.toml README.md LICENSE NOTICE service training export | tar -x -C $(ADD_ON)
	cd deploy/home-assistant/add-on && cp config.yaml start.py $(CURDIR)/$(ADD_ON)
	cat Dockerfile deploy/home-assistant/add-on/Dockerfile.tail > $(ADD_ON)/Dockerfile

# uv finds the Python of .python-version, or downloads it. Any python3 can run uv.
.venv/made: .python-version
	$(PYTHON) -m venv .venv-uv
	.venv-uv/bin/pip install -q uv
	.venv-uv/bin/uv venv --quiet --seed --clear .venv
	touch $@

.venv/base: $(BUILD_INPUTS) .venv/made
	$(BIN)/pip install -q -e .
	touch $@

.venv/dev: $(BUILD_INPUTS) .venv/made
	$(BIN)/pip install -q -e ".[dev]"
	touch $@ .venv/base
