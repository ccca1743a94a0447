PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadgroup

.PHONY: all test test-quick test-slow test-python lint lint-models lint-rest test-spark bench bench-accuracy bench-spark clean

all: $(VENV)/has-shell
	$(BIN)/dbt build --quiet
	$(BIN)/python scripts/export.py

test: $(VENV)/has-test
	$(MAKE) --no-print-directory --jobs 3 --output-sync lint test-quick

test-quick: $(VENV)/has-test
	$(PYTEST)

test-slow: $(VENV)/has-test
	$(PYTEST) -m slow

# What depends on the version of Python, as in: make all test-python PYTHON=python3.14 VENV=.venv-3.14
test-python: $(VENV)/has-test
	$(PYTEST) -m 'not spark' $(addprefix tests/python/test_,api.py install.py recipes.py)

lint: lint-models lint-rest

lint-models: $(VENV)/has-test
	mkdir -p target
	GBE_DATABASE=target/lint.duckdb $(BIN)/sqlfluff lint models

lint-rest: $(VENV)/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint scripts --templater placeholder
	mkdir -p target/tests
	GBE_DATABASE=target/tests/lint.duckdb DBT_TARGET_PATH=target/tests \
	$(BIN)/sqlfluff lint tests/data --config tests/data/.sqlfluff

test-spark: $(VENV)/has-test $(VENV)/has-spark
	$(BIN)/pytest -m spark --verbose

bench: $(VENV)/has-test .venv-peers/ready .venv-0.1.0/ready
	$(BIN)/python benchmarks/run.py $(ONLY)

bench-accuracy: $(VENV)/has-test .venv-peers/ready
	$(BIN)/python benchmarks/accuracy.py

bench-spark: $(VENV)/has-test $(VENV)/has-spark
	$(BIN)/python benchmarks/run.py spark

clean:
	rm -rf .venv .venv-* target logs benchmarks/work

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# has-shell, has-test and has-spark each stand for an extra in pyproject.toml.
$(VENV)/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[shell,$*]'
	touch $@

# The first release, to be timed beside this one.
.venv-0.1.0/ready:
	$(PYTHON) -m venv .venv-0.1.0
	.venv-0.1.0/bin/python -m pip install --quiet --constraint constraints.txt 'git+file://$(CURDIR)@8f17d2c'
	touch $@

# LensKit needs a newer Python than gbe does, and conda-forge has PyTorch without CUDA.
.venv-peers/ready: benchmarks/peers/requirements.txt
	micromamba create --yes --quiet --prefix '$(CURDIR)/.venv-peers' --channel conda-forge python=3.13 pytorch-cpu pip
	.venv-peers/bin/python -m pip install --quiet --requirement $<
	touch $@
