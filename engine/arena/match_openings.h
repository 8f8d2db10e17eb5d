// The start positions of a match. Each depends only on the seed and its number.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/board/position.h"
#include "engine/notation/fen.h"
#include "engine/openings/openings.h"
#include "engine/run/settings.h"

namespace basil {

class Openings {
 public:
  // The openings in a file, shuffled, and then round again. Only the first
  // `wanted` are kept. A position that needs Chess960 makes that the variant.
  static absl::StatusOr<Openings> FromBook(const std::string& path,
                                           Variant variant, uint64_t seed,
                                           const OpeningFormat& format = {},
                                           int64_t wanted = INT64_MAX);
  // Random moves from the standard start, or from a random Chess960 one.
  static Openings FromRandomMoves(int plies, Variant variant, uint64_t seed);

  Position Get(int64_t number) const;
  // Equal only for the same openings in the same order.
  Settings ToSettings() const;
  // Gives those names to what a release up to fe7e59b stored as text.
  static void RenameTextSettings(Settings& settings);

  Variant variant() const { return variant_; }
  // Those that were kept. Zero for random moves.
  int64_t book_size() const { return std::ssize(book_); }

 private:
  std::vector<Position> book_;
  uint64_t count_in_file_ = 0;
  uint32_t checksum_ = 0;
  int random_plies_ = 0;
  Variant variant_ = Variant::kStandard;
  uint64_t seed_ = 0;
};

}  // namespace basil
