// Seeded random numbers that are the same on every machine and compiler, which
// the standard distributions and Abseil's generators do not promise.

#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace basil {

// Maps a uniform 64-bit value to [0, bound) by its high bits.
constexpr uint64_t ScaleToRange(uint64_t value, uint64_t bound) {
  return static_cast<uint64_t>(static_cast<__uint128_t>(value) * bound >> 64);
}

// SplitMix64, by Steele, Lea and Flood.
class Random {
 public:
  constexpr explicit Random(uint64_t seed) : state_(seed) {}
  // One of many unrelated sequences from one seed, such as one for each game.
  constexpr Random(uint64_t seed, uint64_t stream)
      : state_(Mix(Mix(seed + kStep) + stream)) {}

  constexpr uint64_t Next() { return Mix(state_ += kStep); }

  // Uniform in [0, bound).
  template <typename Integer>
  constexpr Integer Below(Integer bound) {
    return static_cast<Integer>(ScaleToRange(Next(), bound));
  }

  // Uniform in [0, 1).
  constexpr double Unit() {
    return static_cast<double>(Next() >> 11) * 0x1p-53;
  }

  template <typename Range>
  void Shuffle(Range& items) {
    for (auto count = std::size(items); count > 1; --count) {
      std::swap(items[count - 1], items[Below(count)]);
    }
  }

 private:
  static constexpr uint64_t kStep = 0x9e3779b97f4a7c15;

  static constexpr uint64_t Mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
  }

  uint64_t state_;
};

}  // namespace basil
