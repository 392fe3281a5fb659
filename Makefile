PYTHON ?= python3
# Extra options for pip, such as an index that has the CPU build of torch.
PIP_OPTIONS ?=
BIN := .venv/bin
# A worker for each core leaves none for more threads. Each may hold a model, so memory limits their number.
# Where bytecode is not written, every worker and every process that a test starts would compile the package again.
PYTEST := OMP_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n logical --maxprocesses 4 --dist worksteal

.PHONY: run test quick lint docs reference notebooks

run: .venv/has-local
	$(BIN)/mootcourt run experiment=demo out=runs/demo

test: .venv/has-local,dev
	$(PYTEST) --durations=25

quick: .venv/has-local,dev
	$(PYTEST) -m "not slow"

lint: .venv/has-local,dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/has-local,dev
	$(BIN)/mkdocs build

reference: .venv/has-local,dev
	$(BIN)/python docs/tools/reference.py

notebooks: .venv/has-local,dev
	$(BIN)/python docs/tools/notebooks.py

.venv/has-%: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 14) else "mootcourt needs Python 3.11 to 3.13: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install -q $(PIP_OPTIONS) -c constraints.txt -e '.[$*]'
	touch $@
