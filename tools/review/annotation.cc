#include "tools/review/annotation.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/notation/move_text.h"
#include "engine/search/score.h"

namespace basil {
namespace {

template <typename Item>
void AppendOnce(std::vector<Item>& items, Item item) {
  if (std::ranges::count(items, item) == 0) items.push_back(std::move(item));
}

// The reason, and the better move unless the reason names it.
std::string Advice(const ReviewedMove& move) {
  const Reason& reason = move.lapse->reason;
  if (reason.cause == Cause::kMateMissed ||
      reason.cause == Cause::kMaterialMissed) {
    return reason.text;
  }
  return absl::StrCat(reason.text, " Best was ",
                      ToSan(move.before, move.lapse->better.front()), ".");
}

void AddLapse(const ReviewedMove& move, PgnMove& entry) {
  const SeverityInfo& severity = InfoOf(move.lapse->severity);
  AppendOnce(entry.nags, severity.nag);
  AppendOnce(entry.comments, absl::StrCat(severity.name, ". ", Advice(move)));
  PgnLine better;
  for (const Move step : move.lapse->better) better.moves.push_back({step});
  AppendOnce(entry.variations, std::move(better));
}

// It goes first, since programs take the first score that they find.
void AddEval(int white_score, PgnMove& entry) {
  if (std::abs(white_score) == kMate) return;
  const std::string eval = EvalComment(AsReported(white_score));
  std::erase(entry.comments, eval);
  entry.comments.insert(entry.comments.begin(), eval);
}

// EPD has no escapes, and some readers split at semicolons even in quotes.
std::string EpdString(std::string text) {
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');
  std::ranges::replace(text, '"', '\'');
  std::ranges::replace(text, '\\', '/');
  std::ranges::replace(text, ';', ',');
  return absl::StrCat("\"", text, "\"");
}

std::string BlunderLine(const GameReview& review, const ReviewedMove& move) {
  const Position& position = move.before;
  const std::string fen = ToFen(position);
  const size_t counters = fen.rfind(' ', fen.rfind(' ') - 1);
  const auto player = [&](Color side) {
    constexpr size_t kLongestName = 80;
    const std::string name = review.Player(side);
    return name.empty() || name.size() > kLongestName ? "?" : name;
  };
  return absl::StrFormat(
      "%s am %s; hmvc %d; fmvn %d; id \"game %d, move %d%s\"; c0 %s; c1 %s;\n",
      fen.substr(0, counters), ToSan(position, move.move),
      position.halfmove_clock(), position.fullmove_number(), review.number,
      position.fullmove_number(), position.turn() == kWhite ? "w" : "b",
      EpdString(Advice(move)),
      EpdString(absl::StrCat(player(kWhite), " - ", player(kBlack))));
}

}  // namespace

PgnGame Annotated(const GameReview& review) {
  PgnGame game = review.game;
  for (size_t ply = 0; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    AddEval(move.white_score, game.main_line.moves[ply]);
    if (move.lapse) AddLapse(move, game.main_line.moves[ply]);
  }
  return game;
}

std::string BlundersAsEpd(const GameReview& review) {
  std::string lines;
  for (const ReviewedMove& move : review.moves) {
    if (move.lapse && move.lapse->severity == Severity::kBlunder) {
      lines += BlunderLine(review, move);
    }
  }
  return lines;
}

}  // namespace basil
