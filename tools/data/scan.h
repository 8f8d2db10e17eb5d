// A pass over games as a command makes it: with a progress line, and ended by
// Ctrl-C.

#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "datagen/foreign/read_data.h"
#include "datagen/format/reader.h"
#include "engine/io/overwrite.h"
#include "engine/run/program.h"

namespace basil {

struct DataSource {
  std::vector<std::string> paths;
  // Otherwise damage is an error. A cut-off tail never is.
  bool skip_damage = false;
  DataFormat format = {};
};

// A command that can read other formats gives `format`.
absl::Status ScanGames(const std::vector<std::string>& paths,
                       const GameVisitor& visitor,
                       const std::optional<DataFormat>& format = {});

// Tells `log` of each fault that it passes over.
FaultHandler FaultPolicy(const DataSource& source, std::ostream& log);

}  // namespace basil
