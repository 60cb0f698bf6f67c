PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
READY := .venv/.ready
DEV := .venv/.dev
NODE := node_modules/.package-lock.json
COMPILE := $(BIN)/uv pip compile - --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make requirements"
# Notebook kernels are started as `python`, which must be the one in .venv.
export PATH := $(CURDIR)/$(BIN):$(PATH)
# Containers often set this, and then each of hundreds of processes would compile gtlib afresh.
unexport PYTHONDONTWRITEBYTECODE
NOTEBOOKS := book/chapters book/assignments book/reference
PYTEST := $(BIN)/pytest -n auto --dist loadfile -q -ra --tb=short --maxfail=20

.PHONY: book preview lab quick test lint pdf refresh requirements clean

book: $(READY)
	rm -rf _build/html _build/.doctrees _build/jupyter_execute
	$(BIN)/jupyter-book build . --warningiserror --keep-going $(QUIETLY)

preview: $(READY)
	$(BIN)/python tools/preview.py --port $(PORT)

lab: $(READY)
	$(BIN)/jupyter lab book/chapters/01-strategic-form.ipynb --ServerApp.root_dir=. --allow-root

# conftest.py says which tests are slow.
quick: lint
	$(PYTEST) -m "not slow"

# The build keeps only one core busy, so the quick tests run beside it. The slow ones read its site.
# They keep their order, so that the short notebooks come last and both cores finish together.
test: $(DEV) $(NODE)
	$(MAKE) -j2 book quick QUIETLY=--quiet
	$(PYTEST) -m slow --no-loadscope-reorder --nbval tests gtlib gtcourse $(NOTEBOOKS)

lint: $(DEV) $(NODE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

pdf: book $(DEV)
	$(BIN)/python tools/pdf.py

refresh: $(READY)
	$(BIN)/python tools/kinds.py
	$(BIN)/python tools/references.py
	$(BIN)/python tools/refresh.py

requirements: $(READY)
	$(BIN)/pip install --quiet uv
	echo "-e .[book]" | $(COMPILE) --output-file requirements.txt
	echo "-e .[book,pdf,test]" | $(COMPILE) requirements.txt --output-file requirements-dev.txt

clean:
	rm -rf _build

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name yours with: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

$(DEV): $(READY) requirements-dev.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

$(NODE): package-lock.json
	npm ci --ignore-scripts
