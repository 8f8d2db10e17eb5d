# Builds the engine as OpenBench asks for it, from a source archive:
#
#   make EXE=name [CXX=g++|clang++] [EVALFILE=path] [TUNING=1]
#
# Bazel builds a scratch copy of the sources, so that EVALFILE can take the place
# of the built-in network and nothing but EXE is left behind. The engine is run once,
# so that a network it cannot load fails the build.

EXE = basil

BUILT_IN = eval/nnue/builtin.nnue

CONFIG = $(if $(findstring clang,$(CXX)),,--config=gcc) $(if $(TUNING),--copt=-DBASIL_TUNING)

.ONESHELL:
.SHELLFLAGS = -ec
.PHONY: engine

engine:
	@scratch=$$(mktemp -d)
	trap 'chmod -R u+w "$$scratch"; rm -rf "$$scratch"' EXIT
	trap 'exit 130' INT TERM
	mkdir "$$scratch/source"
	cp -R ../../.bazelrc ../../.bazelversion ../../BUILD ../../WORKSPACE \
	  ../../engine ../../eval ../../tools "$$scratch/source"
	$(if $(EVALFILE),cat "$(EVALFILE)" >"$$scratch/source/$(BUILT_IN)")
	(cd "$$scratch/source" && tools/bazel --batch --output_base="$$scratch/output" \
	  build $(CONFIG) --repo_env=CC="$(CXX)" //engine:basil </dev/null)
	"$$scratch/source/bazel-bin/engine/basil" isready
	install "$$scratch/source/bazel-bin/engine/basil" "$(EXE)"
