#include "tools/referee/openings.h"

#include <climits>

#include "absl/strings/str_format.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/game/game.h"
#include "engine/game/random_opening.h"
#include "engine/io/checksum.h"
#include "engine/openings/opening_file.h"

namespace basil {

absl::StatusOr<Openings> Openings::FromBook(const std::string& path,
                                            Variant variant, uint64_t seed,
                                            const OpeningFormat& format) {
  Openings openings;
  openings.variant_ = variant;
  RETURN_IF_ERROR(ForEachOpening(path, format, [&](const Position& position) {
    if (Game(position).outcome()) {
      return absl::InvalidArgumentError("the game is over in this position");
    }
    if (position.NeedsChess960()) openings.variant_ = Variant::kChess960;
    openings.book_.push_back(position);
    return absl::OkStatus();
  }));
  Random(seed).Shuffle(openings.book_);
  return openings;
}

Openings Openings::FromRandomMoves(int plies, Variant variant, uint64_t seed) {
  Openings openings;
  openings.random_plies_ = plies;
  openings.variant_ = variant;
  openings.seed_ = seed;
  return openings;
}

Position Openings::Get(int64_t number) const {
  if (!book_.empty()) return book_[number % book_size()];
  Random random(seed_, number);
  const Position start = *Position::FromSetup(Chess960Setup(
      variant_ == Variant::kChess960 ? random.Below(kChess960Count)
                                     : kStandardChess960Number));
  return *OpeningSampler{
      .start = start, .random_plies = random_plies_, .max_attempts = INT_MAX}
              .Draw(random);
}

std::string Openings::Fingerprint() const {
  uint32_t crc = 0;
  for (const Position& position : book_) crc = Crc32(ToFen(position), crc);
  return absl::StrFormat("%d/%08x random_plies=%d seed=%d chess960=%d",
                         book_.size(), crc, random_plies_, seed_,
                         variant_ == Variant::kChess960);
}

}  // namespace basil
