# Builds the engine as OpenBench asks for it, from a source archive:
#
#   make EXE=name [CXX=g++|clang++ or CC=gcc|clang] [EVALFILE=path] [TUNING=1]
#
# Bazel builds a scratch copy of the sources, so that EVALFILE can take the place
# of the built-in network and nothing but EXE is left behind. The engine is run once,
# so that a network it cannot load fails the build.

EXE = basil

BUILT_IN = eval/nnue/builtin.nnue

ROOT := $(dir $(lastword $(MAKEFILE_LIST)))../..

# Workers name their compiler in either variable.
COMPILER = $(if $(findstring command,$(origin CC)),$(if $(findstring command,$(origin CXX)),$(CXX),$(CC)),$(CXX))

CONFIG = $(if $(findstring clang,$(COMPILER)),,--config=gcc) $(if $(filter-out 0,$(TUNING)),--config=tuning)

.ONESHELL:
.SHELLFLAGS = -ec
.PHONY: engine

engine:
	@scratch=$$(mktemp -d)
	trap 'chmod -R u+w "$$scratch"; rm -rf "$$scratch"' EXIT
	trap 'exit 130' INT TERM
	mkdir "$$scratch/source"
	cp -R $(addprefix $(ROOT)/,.bazelrc .bazelversion BUILD WORKSPACE engine eval tools) "$$scratch/source"
	$(if $(EVALFILE),cat "$(EVALFILE)" >"$$scratch/source/$(BUILT_IN)")
	(cd "$$scratch/source" && bash tools/bazel --batch --output_base="$$scratch/output" \
	  build $(CONFIG) --repo_env=CC="$(COMPILER)" //engine:basil </dev/null)
	"$$scratch/source/bazel-bin/engine/basil" isready
	install "$$scratch/source/bazel-bin/engine/basil" "$(EXE)"
