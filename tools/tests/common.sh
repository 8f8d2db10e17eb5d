# shellcheck shell=bash
# Puts the programs on the path, and enters an empty folder.
trap 'echo "failed at line $LINENO" >&2' ERR

for folder in engine datagen tools/*; do PATH=$PWD/$folder:$PATH; done
# shellcheck disable=SC2034
samples=$PWD/testdata
cd "$TEST_TMPDIR" || exit

# refuses MESSAGE COMMAND...
refuses() {
  if "${@:2}" >log 2>&1 || ! grep -qF -- "$1" log; then
    echo "expected '$1' from: ${*:2}" >&2
    cat log >&2
    exit 1
  fi
}
