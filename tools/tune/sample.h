// A labelled position, reduced to the facts that the evaluation counts in it.

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "datagen/foreign/labelled_line.h"
#include "engine/board/position.h"
#include "eval/handcrafted/terms.h"

namespace basil {

// A weight and how often it counts, in two bytes. Big counts take several.
class Fact {
 public:
  static constexpr int kIndexBits = std::bit_width(unsigned{kWeightCount});
  static constexpr int kMaxCount = (1 << (15 - kIndexBits)) - 1;

  Fact(int index, int count)
      : bits_(static_cast<int16_t>(count << kIndexBits | index)) {}

  int index() const { return bits_ & ((1 << kIndexBits) - 1); }
  int count() const { return bits_ >> kIndexBits; }

 private:
  int16_t bits_;
};

class Sample {
 public:
  Sample(const Position& position, Label label);

  // White's less Black's.
  std::span<const Fact> score_facts() const { return Part(0); }
  std::span<const Fact> danger_facts(Color side) const {
    return Part(1 + side);
  }
  std::span<const Fact> scale_facts(Color side) const { return Part(3 + side); }
  int phase() const { return phase_; }
  Label label() const { return label_; }

 private:
  std::span<const Fact> Part(int part) const {
    return {facts_.data() + bounds_[part], facts_.data() + bounds_[part + 1]};
  }

  std::vector<Fact> facts_;
  std::array<uint16_t, 6> bounds_{};
  int phase_;
  Label label_;
};

}  // namespace basil
