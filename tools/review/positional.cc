#include "tools/review/positional.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "eval/handcrafted/tapered.h"

namespace basil {
namespace {

struct Theme {
  Cause cause;
  std::array<absl::string_view, 2> groups;  // Of eval/handcrafted/terms.h.
  // For when the mover's side got worse, and the opponent's ($0) better.
  const char* own_loss;
  const char* their_gain;
};

// clang-format off
constexpr auto kThemes = std::to_array<Theme>({
  {Cause::kKingSafety,    {"shelter", "king"},      "exposes the king",             "eases the pressure on $0's king"},
  {Cause::kPassedPawns,   {"passers"},              "gives up passed-pawn chances", "gives $0 a stronger passed pawn"},
  {Cause::kPawnStructure, {"pawns"},                "weakens the pawn structure",   "leaves $0 with sounder pawns"},
  {Cause::kMobility,      {"mobility", "hindered"}, "loses mobility",               "frees $0's pieces"},
  {Cause::kPlacement,     {"squares", "pieces"},    "misplaces the pieces",         "lets $0's pieces reach better squares"},
  {Cause::kThreats,       {"threats"},              "gives up the initiative",      "hands $0 the initiative"},
});
// clang-format on

// Centipawns below which a difference is not worth a word.
constexpr int kLeastDifference = 15;

// While many pieces remain, where the king stands is a matter of its safety.
absl::string_view GroupOf(const Explanation::Row& row, int phase) {
  if (row.name == "king_square" && phase > kOpeningPhase / 2) return "shelter";
  return row.group;
}

// What a theme is worth to each side, by Color.
std::array<int, 2> Worth(const Theme& theme, const Explanation& explanation,
                         int phase) {
  std::array<int, 2> worth = {};
  for (const Explanation::Row& row : explanation.rows) {
    if (!row.centipawns ||
        std::ranges::count(theme.groups, GroupOf(row, phase)) == 0) {
      continue;
    }
    for (const Color side : kColors) {
      const int value =
          Blend(row.sides[side].middlegame, row.sides[side].endgame, phase);
      // The evaluation credits the attacker; a player blames the king's owner.
      if (row.group == "king") {
        worth[~side] -= value;
      } else {
        worth[side] += value;
      }
    }
  }
  return worth;
}

struct Complaint {
  Cause cause;
  int centipawns;
  std::string words;
};

}  // namespace

Reason PositionalReason(Color mover, const Position& better,
                        const Position& played, const Model& handcrafted) {
  const Reason unexplained = {Cause::kUnexplained,
                              "Leads to a worse position, with no one cause."};
  const Explanation good = handcrafted.Explain(better);
  const Explanation bad = handcrafted.Explain(played);
  // A known ending has a verdict in place of terms.
  if (bad.rows.empty() && bad.white_score == 0) {
    return {Cause::kDrawAllowed, "Leads to an ending known to be drawn."};
  }
  if (bad.rows.empty() && ForSide(mover, bad.white_score) < 0) {
    return {Cause::kUnexplained, "Leads to an ending known to be lost."};
  }
  if (good.rows.empty() || bad.rows.empty()) return unexplained;

  std::vector<Complaint> complaints;
  for (const Theme& theme : kThemes) {
    const std::array<int, 2> wanted = Worth(theme, good, GamePhase(better));
    const std::array<int, 2> got = Worth(theme, bad, GamePhase(played));
    const int own_loss = wanted[mover] - got[mover];
    const int their_gain = got[~mover] - wanted[~mover];
    complaints.push_back(
        {theme.cause, own_loss + their_gain,
         absl::Substitute(
             own_loss >= their_gain ? theme.own_loss : theme.their_gain,
             mover == kWhite ? "Black" : "White")});
  }
  std::ranges::stable_sort(complaints, std::greater(), &Complaint::centipawns);
  const Complaint& first = complaints[0];
  const Complaint& second = complaints[1];
  if (first.centipawns < kLeastDifference) return unexplained;
  std::string text = first.words;
  text[0] = absl::ascii_toupper(text[0]);
  if (second.centipawns >= std::max(kLeastDifference, first.centipawns / 2)) {
    absl::StrAppend(&text, ", and ", second.words);
  }
  return {first.cause, text + "."};
}

}  // namespace basil
