#include "tools/review/post_mortem/post_mortem.h"

#include <algorithm>
#include <span>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/notation/move_text.h"
#include "tools/review/annotation.h"

namespace basil {
namespace {

// A match usually starts from a position of a book, which has no name.
std::string NameOfOpening(const GameReview& review) {
  constexpr size_t kPlies = 4;
  std::string name = review.Opening();
  // A tag must not send commands to the terminal.
  std::ranges::replace_if(name, absl::ascii_iscntrl, ' ');
  if (!name.empty()) return name;
  if (review.game.start != Position::Start()) return ToFen(review.game.start);
  return absl::StrJoin(
      std::span(review.moves).first(std::min(kPlies, review.moves.size())), " ",
      [](std::string* text, const ReviewedMove& move) {
        *text += move.move ? ToSan(move.before, move.move) : "--";
      });
}

}  // namespace

std::string KindOfEnding(const Position& position) {
  std::vector<std::string> kinds;
  if (position.pieces(kQueen)) kinds.emplace_back("queen");
  if (position.pieces(kRook)) kinds.emplace_back("rook");
  if (position.pieces(kKnight) | position.pieces(kBishop))
    kinds.emplace_back("minor piece");
  std::string kind = kinds.empty() ? "pawn" : absl::StrJoin(kinds, " and ");
  kind[0] = absl::ascii_toupper(kind[0]);
  return kind;
}

absl::Status PostMortem::Add(GameReview& review) {
  Game game(review.game.start);
  for (ReviewedMove& move : review.moves) {
    if (move.mistake && review.game.result != WinFor(move.before.turn())) {
      if (!move.repeated) {
        ASSIGN_OR_RETURN(const Move reconsidered, second_look_(game));
        move.repeated = reconsidered == move.move;
      }
      Blame(review, move, *move.repeated);
    }
    if (!move.move) break;
    game.Play(move.move);
  }
  return absl::OkStatus();
}

void PostMortem::Blame(const GameReview& review, const ReviewedMove& move,
                       bool repeated) {
  const auto charge = [&](Cost& cost) {
    ++cost.moves;
    (repeated ? cost.by_evaluation : cost.by_search) += move.loss / 100;
  };
  charge(by_phase_[kPhaseNames[static_cast<int>(move.phase)]]);
  charge(by_opening_[NameOfOpening(review)]);
  if (move.phase == Phase::kEndgame)
    charge(by_ending_[KindOfEnding(move.before)]);
  suite_ += MistakeAsEpd(review, move, repeated ? "evaluation" : "search");
}

std::string PostMortem::Table(const char* heading, const Costs& costs) {
  constexpr size_t kRowsShown = 10;
  if (costs.empty()) return "";
  std::vector<std::pair<std::string, Cost>> rows(costs.begin(), costs.end());
  std::ranges::stable_sort(rows, std::greater(),
                           [](const auto& row) { return row.second.points(); });
  rows.resize(std::min(rows.size(), kRowsShown));
  std::string table =
      absl::StrFormat("\n%6s %7s %7s %11s  %s\n", "Moves", "Points", "Search",
                      "Evaluation", heading);
  for (const auto& [name, cost] : rows) {
    absl::StrAppendFormat(&table, "%6d %7.2f %7.2f %11.2f  %s\n", cost.moves,
                          cost.points(), cost.by_search, cost.by_evaluation,
                          name);
  }
  return table;
}

std::string PostMortem::Tables() const {
  constexpr const char* kHeading = "Where the engine loses its points\n";
  if (by_phase_.empty())
    return absl::StrCat(
        kHeading, "No move is marked in the games that it did not win.\n");
  return absl::StrCat(kHeading, Table("Phase", by_phase_),
                      Table("Ending", by_ending_),
                      Table("Opening", by_opening_));
}

}  // namespace basil
