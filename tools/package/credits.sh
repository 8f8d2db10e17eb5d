#!/usr/bin/env bash
# Prints the credits of a package.
#
# Usage: credits.sh [NAME LICENCE_FILE]...
set -euo pipefail

echo "Basil's PeSTO tables are Ronald Friederich's, and its opening books use the keys of Fabien Letouzey's Polyglot."
echo "The programs also contain the following work of others, under these terms."
while (($#)); do
  printf '\n\n======== %s ========\n\n' "$1"
  cat "$2"
  shift 2
done
