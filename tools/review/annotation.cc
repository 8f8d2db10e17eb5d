#include "tools/review/annotation.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/notation/move_text.h"
#include "engine/search/score.h"
#include "tools/review/story.h"

namespace basil {
namespace {

template <typename Item>
void AppendOnce(std::vector<Item>& items, Item item) {
  if (std::ranges::count(items, item) == 0) items.push_back(std::move(item));
}

// The reason, and the better move unless the reason names it.
std::string Advice(const ReviewedMove& move) {
  const Reason& reason = move.mistake->reason;
  const Move better = move.mistake->better.front();
  const auto names_it = [&](const Claim& claim) {
    return !claim.line.empty() && claim.line.front() == better;
  };
  // A stored reason may have only its words.
  if (std::ranges::any_of(reason.claims, names_it) ||
      reason.text.starts_with("Misses ") ||
      reason.cause == Cause::kUnexplained) {
    return reason.text;
  }
  return absl::StrCat(reason.text, " Best was ", ToSan(move.before, better),
                      ".");
}

void CommentOnce(std::vector<std::string>& comments, const std::string& text) {
  if (!absl::StrContains(absl::StrJoin(comments, " "), text))
    comments.push_back(text);
}

void AddMerit(const MeritInfo& merit, PgnMove& entry) {
  if (merit.nag == 0) return;
  AppendOnce(entry.nags, merit.nag);
  CommentOnce(entry.comments, absl::StrCat(merit.name, ". ", merit.sentence));
}

void AddMistake(const ReviewedMove& move, PgnMove& entry) {
  const SeverityInfo& severity = InfoOf(move.mistake->severity);
  AppendOnce(entry.nags, severity.nag);
  CommentOnce(entry.comments, absl::StrCat(severity.name, ". ", Advice(move)));
  PgnLine better;
  for (const Move step : move.mistake->better) better.moves.push_back({step});
  AppendOnce(entry.variations, std::move(better));
}

// Some programs take the first score that they find and some the last, so an
// earlier one gets another name.
void AddEval(int white_score, PgnMove& entry) {
  if (std::abs(white_score) == kMate) return;
  const std::string eval = EvalComment(AsReported(white_score));
  for (std::string& comment : entry.comments) {
    absl::StrReplaceAll({{eval, ""}, {"[%eval ", "[%earlier_eval "}}, &comment);
    absl::StripAsciiWhitespace(&comment);
  }
  std::erase(entry.comments, "");
  entry.comments.insert(entry.comments.begin(), eval);
}

// Some programs keep only one of a move's comments.
void JoinComments(PgnLine& line) {
  const auto join = [](std::vector<std::string>& comments) {
    if (comments.size() > 1) comments = {absl::StrJoin(comments, " ")};
  };
  join(line.comments);
  for (PgnMove& entry : line.moves) {
    join(entry.comments);
    for (PgnLine& variation : entry.variations) JoinComments(variation);
  }
}

// EPD has no escapes, and some readers split at semicolons even in quotes.
std::string EpdString(std::string text) {
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');
  std::ranges::replace(text, '"', '\'');
  std::ranges::replace(text, '\\', '/');
  std::ranges::replace(text, ';', ',');
  return absl::StrCat("\"", text, "\"");
}

}  // namespace

PgnGame Annotated(const GameReview& review) {
  PgnGame game = review.game;
  for (size_t ply = 0; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    AddEval(move.white_score, game.main_line.moves[ply]);
    if (move.mistake) AddMistake(move, game.main_line.moves[ply]);
    if (move.merit) AddMerit(InfoOf(*move.merit), game.main_line.moves[ply]);
  }
  if (!review.moves.empty())
    CommentOnce(game.main_line.comments, StoryOf(review));
  JoinComments(game.main_line);
  return game;
}

std::string MistakeAsEpd(const GameReview& review, const ReviewedMove& move,
                         absl::string_view comment) {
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
      EpdString(std::string(comment)),
      EpdString(absl::StrCat(player(kWhite), " - ", player(kBlack))));
}

std::string BlundersAsEpd(const GameReview& review) {
  std::string lines;
  for (const ReviewedMove& move : review.moves) {
    if (move.mistake && move.mistake->severity == Severity::kBlunder) {
      lines += MistakeAsEpd(review, move, Advice(move));
    }
  }
  return lines;
}

}  // namespace basil
