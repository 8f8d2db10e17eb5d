#include "tools/match/openings.h"

#include <optional>

#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/game/game.h"
#include "engine/game/random_opening.h"
#include "engine/io/input.h"
#include "engine/notation/epd.h"

namespace basil {

absl::StatusOr<Openings> Openings::FromBook(const std::string& path,
                                            Variant variant, uint64_t seed,
                                            const std::string& encoding) {
  ASSIGN_OR_RETURN(LineReader lines, OpenText(path, encoding));
  Openings openings;
  openings.variant_ = variant;
  RETURN_IF_ERROR(ForEachEpd(std::move(lines), [&](const Epd& epd) {
    if (Game(epd.position).outcome()) {
      return absl::InvalidArgumentError("the game is over in this position");
    }
    if (epd.position.NeedsChess960()) openings.variant_ = Variant::kChess960;
    openings.book_.push_back(epd.position);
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
  while (true) {
    if (const auto opening = RandomOpening(start, random_plies_, random)) {
      return *opening;
    }
  }
}

}  // namespace basil
