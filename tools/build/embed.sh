#!/usr/bin/env bash
# Writes C++ that returns a file's bytes: embed.sh FILE FUNCTION OUT.cc OUT.h
set -euo pipefail

cat >"$4" <<END
#pragma once
#include "absl/strings/string_view.h"
namespace basil {
absl::string_view $2();
}
END

cat >"$3" <<END
#include "absl/strings/string_view.h"
// Inline, so that a program with several builds of Basil in it has one copy.
inline constexpr char kBasil$2[] = ""
$(od -An -v -tx1 "$1" | sed 's/ /\\x/g; s/.*/"&"/');
namespace basil {
absl::string_view $2() {
  return {kBasil$2, sizeof kBasil$2 - 1};
}
}
END
