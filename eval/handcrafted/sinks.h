// The two receivers of the facts that the modules count.

#pragma once

#include <array>
#include <cstdint>

#include "eval/evaluator.h"
#include "eval/handcrafted/terms.h"

namespace basil {

// For play: weighs each fact as it arrives.
struct WeighingSink {
  void Add(Color side, Term term, int count) { AddAt(side, term, 0, count); }

  void AddAt(Color side, Term term, int index, int count = 1) {
    const Tapered value = weights[term.offset + index] * count;
    if (term.sum == Sum::kScore) white_lead += value * ForSide(side, 1);
    if (term.sum == Sum::kDanger) danger[side] += value;
    if (term.sum == Sum::kScale) scale += value;
  }

  const Weights& weights;
  Tapered white_lead = {};
  std::array<Tapered, 2> danger = {};
  Tapered scale = {};
};

// For explaining and tuning: keeps the counts, by side and weight.
struct CountingSink {
  void Add(Color side, Term term, int count) { AddAt(side, term, 0, count); }

  void AddAt(Color side, Term term, int index, int count = 1) {
    int16_t& total = counts[side][term.offset + index];
    total = static_cast<int16_t>(total + count);
  }

  std::array<std::array<int16_t, kWeightCount>, 2> counts{};
};

}  // namespace basil
