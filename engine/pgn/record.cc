#include "engine/pgn/record.h"

#include "absl/strings/match.h"

namespace basil {

bool PgnLine::operator==(const PgnLine&) const = default;

const std::string* PgnGame::FindTag(absl::string_view name) const {
  for (const PgnTag& tag : tags) {
    if (absl::EqualsIgnoreCase(tag.name, name)) return &tag.value;
  }
  return nullptr;
}

void PgnGame::SetTag(absl::string_view name, absl::string_view value) {
  for (PgnTag& tag : tags) {
    if (absl::EqualsIgnoreCase(tag.name, name)) {
      tag.value = std::string(value);
      return;
    }
  }
  tags.push_back({std::string(name), std::string(value)});
}

void PlayOrPass(Position& position, Move move) {
  if (move) {
    position.Play(move);
  } else {
    position.Pass();
  }
}

absl::string_view ResultText(std::optional<Result> result) {
  if (!result) return "*";
  if (*result == Result::kDraw) return "1/2-1/2";
  return *result == Result::kWhiteWins ? "1-0" : "0-1";
}

}  // namespace basil
