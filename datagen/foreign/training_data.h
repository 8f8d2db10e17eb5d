// The one stream of labelled positions that the tuner and the trainer learn
// from, whatever the files' format.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "datagen/foreign/read_data.h"
#include "datagen/format/positions.h"

namespace basil {

struct TrainingData {
  struct Visitor {
    // Gets the quiet positions outside the known endings. A whole game that the
    // files hold twice comes once. A single position is a game of one ply.
    std::function<absl::Status(const TrainingGame&)> on_game;
    std::function<absl::Status(const data::Header&)> on_header = nullptr;
    // After each file of labelled lines, even if `on_game` has cancelled it.
    std::function<absl::Status()> on_text_end = nullptr;
  };

  absl::Status Read(const Visitor& visitor) const;

  // Files or folders. Labelled lines need no format.
  std::vector<std::string> paths;
  DataFormat format = {};
  // Also single positions that have only a result. Their score is given as 0.
  bool with_unscored = false;
  // Also those that are not quiet, and the known endings.
  bool every_position = false;
  // As in PositionFilter.
  bool needs_result = true;
};

}  // namespace basil
