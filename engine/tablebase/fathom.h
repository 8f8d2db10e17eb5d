// The functions of the Fathom library. A build from the system's libraries
// loads it when it is first needed, and the packages have it built in.

#pragma once

#include <tbprobe.h>

#include <functional>

#include "absl/status/statusor.h"

namespace basil {

struct Fathom {
  std::function<decltype(tb_init)> init;
  decltype(&tb_probe_wdl_impl) probe_wdl;
  decltype(&tb_probe_root_impl) probe_root;
};

absl::StatusOr<Fathom> LoadFathom();

}  // namespace basil
