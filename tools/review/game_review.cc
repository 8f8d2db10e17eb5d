#include "tools/review/game_review.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/io/line_reader.h"
#include "engine/notation/move_text.h"
#include "engine/notation/typography.h"

namespace basil {
namespace {

// For comparing a name as it is typed with one as a tag has it.
std::string PlainName(absl::string_view name) {
  const std::string plain =
      absl::StrReplaceAll(PlainPunctuation(name), {{"\\'", "'"}, {"’", "'"}});
  return absl::AsciiStrToLower(absl::StrJoin(SplitWords(plain), " "));
}

// From an address that ends like "/Sicilian-Defense-Open-2...Nc6".
std::string OpeningInAddress(absl::string_view address) {
  constexpr auto kLastWords = std::to_array<absl::string_view>(
      {"Defense", "Opening", "Game", "Gambit", "Attack", "System"});
  address.remove_prefix(address.rfind('/') + 1);
  address = address.substr(0, address.find_first_of(".0123456789?#"));
  if (address == "Undefined") return "";
  std::vector<absl::string_view> words;
  bool complete = false;
  for (const absl::string_view word :
       absl::StrSplit(address, '-', absl::SkipEmpty())) {
    if (complete && word != "Accepted" && word != "Declined") break;
    words.push_back(word);
    complete |= std::ranges::count(kLastWords, word) > 0;
  }
  return absl::StrJoin(words, " ");
}

}  // namespace

std::string ReviewedMove::Label() const {
  return absl::StrCat(before.fullmove_number(),
                      before.turn() == kWhite ? ". " : "... ",
                      move ? ToSan(before, move) : "--");
}

std::string GameReview::Tag(absl::string_view name) const {
  const std::string* value = game.FindTag(name);
  if (!value || value->find_first_not_of("?.- ") == value->npos) return "";
  return *value;
}

std::string GameReview::Opening() const {
  const std::string name = Tag("Opening");
  if (!name.empty()) return name.substr(0, name.find_first_of(":,"));
  const std::string linked = OpeningInAddress(Tag("ECOUrl"));
  return linked.empty() ? Tag("ECO") : linked;
}

bool GameReview::JudgeOnly(absl::string_view player) {
  for (const Color side : kColors)
    judged[side] =
        player.empty() || PlainName(Player(side)) == PlainName(player);
  for (ReviewedMove& move : moves) {
    if (judged[move.before.turn()]) continue;
    move.mistake.reset();
    move.merit.reset();
  }
  return judged[kWhite] || judged[kBlack];
}

std::optional<double> GameReview::AccuracyOf(Color side) const {
  std::vector<double> losses;
  for (const ReviewedMove& move : moves) {
    if (move.move && move.before.turn() == side) losses.push_back(move.loss);
  }
  if (losses.empty()) return std::nullopt;
  return Accuracy(losses);
}

std::vector<ReviewedMove> UnjudgedMoves(const PgnGame& game) {
  std::vector<ReviewedMove> moves;
  Position position = game.start;
  Phase phase = Phase::kOpening;
  const std::vector<std::optional<Pace>> paces = PacesOf(game);
  for (const PgnMove& entry : game.main_line.moves) {
    phase = std::max(phase, PhaseOf(position, static_cast<int>(moves.size())));
    moves.push_back({.before = position,
                     .move = entry.move,
                     .phase = phase,
                     .pace = paces[moves.size()]});
    PlayOrPass(position, entry.move);
  }
  return moves;
}

}  // namespace basil
