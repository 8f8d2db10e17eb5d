// Labelled positions as other tuners keep them, one a line:
//
//   FEN c9 "1-0";
//   FEN [0.5] score      (the score may be missing)
//   FEN | score | result

#pragma once

#include <array>
#include <optional>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/board/position.h"
#include "tools/tune/sample.h"

namespace basil {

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

// Notices labels read from the wrong side's view: where the evaluation sees a
// clear lead, they then mostly favour the other side.
class ViewCheck {
 public:
  void Add(const LabelledPosition& labelled, int white_evaluation);
  absl::Status Verdict() const;

 private:
  struct Tally {
    void Add(double product);
    bool IsContraryBeyond(double share) const;

    int64_t agreeing = 0;
    int64_t contrary = 0;
  };

  // By side to move.
  std::array<Tally, 2> scores_;
  std::array<Tally, 2> results_;
};

}  // namespace basil
