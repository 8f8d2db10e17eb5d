#include "engine/pgn/record.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"

namespace basil {

bool PgnLine::operator==(const PgnLine&) const = default;

std::vector<std::string>& PgnLine::LastComments() {
  return moves.empty() ? comments : moves.back().comments;
}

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

std::optional<Variant> ParseVariantName(absl::string_view name) {
  std::string key = absl::AsciiStrToLower(name);
  std::erase_if(key, [](char c) { return !absl::ascii_isalnum(c); });
  for (const char* alias :
       {"", "standard", "chess", "normal", "classical", "fromposition"}) {
    if (key == alias) return Variant::kStandard;
  }
  for (const char* alias :
       {"chess960", "fischerandom", "fischerrandom", "frc", "freestyle"}) {
    if (key == alias) return Variant::kChess960;
  }
  return std::nullopt;
}

absl::string_view ResultText(std::optional<Result> result) {
  if (!result) return "*";
  if (*result == Result::kDraw) return "1/2-1/2";
  return *result == Result::kWhiteWins ? "1-0" : "0-1";
}

}  // namespace basil
