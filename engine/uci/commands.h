// Parsers for the arguments of UCI commands. Keywords match in any letter case.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/game/game.h"
#include "engine/notation/fen.h"
#include "engine/search/limits.h"

namespace basil {

// Consecutive words of one line.
using Words = std::span<const absl::string_view>;

// The stretch of the line that `words` cover, with its own spacing.
absl::string_view TextOf(Words words);

// A whole number within the bounds; `what` names it in the error.
absl::StatusOr<int> ParseBounded(absl::string_view what, absl::string_view word,
                                 int min, int max);

struct OptionChange {
  std::string name;
  absl::string_view value;
};
absl::StatusOr<OptionChange> ParseSetOption(Words words);

absl::StatusOr<Game> ParsePosition(Words words, Variant variant);

// Every `go` gets a `bestmove`, so faults are listed rather than fatal.
struct GoCommand {
  // Whether only `stop` would end it.
  bool IsEndless() const;
  // The limits with the mover's clock filled in.
  Limits LimitsFor(Color mover) const;

  Limits limits;
  std::array<std::optional<Milliseconds>, 2> clocks;
  std::array<Milliseconds, 2> increments{};
  std::vector<std::string> search_moves;
  bool infinite = false;
  bool ponder = false;
  std::vector<std::string> faults;
};
GoCommand ParseGo(Words words);

}  // namespace basil
