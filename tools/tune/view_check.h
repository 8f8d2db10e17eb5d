// Notices labels read from the wrong side's view: where the evaluation sees a
// clear lead, they then mostly favour the other side.

#pragma once

#include <array>
#include <cstdint>

#include "absl/status/status.h"
#include "datagen/foreign/labelled_line.h"
#include "tools/tune/sample.h"

namespace basil {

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
