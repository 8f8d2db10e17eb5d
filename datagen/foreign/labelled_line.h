// Labelled positions as other tuners keep them, one a line:
//
//   FEN c9 "1-0";
//   FEN [0.5] score      (the score may be missing)
//   FEN | score | result

#pragma once

#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/board/position.h"

namespace basil {

// For White.
struct Label {
  float result;  // 0, 0.5 or 1.
  std::optional<int16_t> score;
};

struct LabelledPosition {
  Position position;
  Label label;
};

// Which labels are from the side to move's view rather than White's.
struct MoverViews {
  bool score = false;
  bool result = false;
  bool ignore_scores = false;  // For scores that follow no one view.
};

absl::StatusOr<LabelledPosition> ParseLabelledLine(absl::string_view line,
                                                   MoverViews views);

}  // namespace basil
