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
namespace basil {
absl::string_view $2() {
  static constexpr char kBytes[] = ""
$(od -An -v -tx1 "$1" | sed 's/ /\\x/g; s/.*/"&"/');
  return {kBytes, sizeof kBytes - 1};
}
}
END
