PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: all test lint test-spark bench bench-accuracy bench-spark clean

all: .venv/has-shell
	$(BIN)/dbt build --quiet
	$(BIN)/python scripts/export.py

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

lint: .venv/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint scripts --templater placeholder
	mkdir -p target
	export GBE_DATABASE=target/lint.duckdb && \
	$(BIN)/sqlfluff lint models && \
	$(BIN)/sqlfluff lint tests/data --config tests/data/.sqlfluff

test-spark: .venv/has-test .venv/has-spark
	$(BIN)/pytest -m spark --verbose

bench: .venv/has-test .venv-peers/ready
	$(BIN)/python benchmarks/run.py $(ONLY)

bench-accuracy: .venv/has-test
	$(BIN)/python benchmarks/accuracy.py

bench-spark: .venv/has-test .venv/has-spark
	$(BIN)/python benchmarks/run.py spark

clean:
	rm -rf .venv .venv-peers target logs benchmarks/work

$(BIN)/python:
	$(PYTHON) -m venv .venv

# has-shell, has-test and has-spark each stand for an extra in pyproject.toml.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[shell,$*]'
	touch $@

.venv-peers/ready: benchmarks/peers/requirements.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python -m pip install --quiet --requirement $<
	touch $@
