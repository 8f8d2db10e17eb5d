// Bytes of a games file that yield no game, and what a reader does about them.

#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace basil {

struct DataFault {
  std::string Message() const {
    return absl::StrCat(path, ": offset ", offset, ": ", cause, " (", size,
                        " bytes)");
  }

  std::string path;
  uint64_t offset = 0;
  uint64_t size = 0;
  // The file ends inside a record that is sound so far, as it may when its
  // writer was killed or is still at work. Any other fault is damage.
  bool cut_off = false;
  std::string cause;
};

// Returns OK to read on past the fault, or an error to stop with.
using FaultHandler = std::function<absl::Status(const DataFault&)>;

inline absl::Status StopAtDamage(const DataFault& fault) {
  return fault.cut_off ? absl::OkStatus()
                       : absl::DataLossError(fault.Message());
}

}  // namespace basil
