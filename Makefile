PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint bench

demo: $(VENV)/.installed
	$(BIN)/bocian annotate --date 2024-03-13 examples/news.txt

test: $(VENV)/.installed
	$(BIN)/pytest

lint: $(VENV)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

# faster-whisper 1.2, the peer in speech, opens no file with PyAV 19.
bench: $(VENV)/.installed
	$(BIN)/pip install --quiet "av<19" --editable ".[accurate,ray,server,speech,train,translate]"
	PATH="$(abspath $(BIN)):$$PATH" benchmarks/run

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
