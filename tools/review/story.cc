#include "tools/review/story.h"

#include <algorithm>
#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace basil {
namespace {

// A side with these chances is clearly better.
constexpr double kClearLead = 70;

double ChancesAfter(const ReviewedMove& move, Color side) {
  return WinningChances(ForSide(side, move.white_score));
}

// Such as "23... Nf6, when Black's chances fell from 55% to 12%".
std::string SlipWords(const ReviewedMove& move) {
  const Color mover = move.before.turn();
  const double after = ChancesAfter(move, mover);
  return absl::StrFormat("%s, when %s's chances fell from %.0f%% to %.0f%%",
                         move.Label(), kColorNames[mover],
                         std::min(after + move.loss, 100.0), after);
}

// The costliest mistake or blunder that `counts`, or null.
template <typename Filter>
const ReviewedMove* WorstSlip(std::span<const ReviewedMove> moves,
                              Filter counts) {
  const ReviewedMove* worst = nullptr;
  for (const ReviewedMove& move : moves) {
    if (move.loss >= InfoOf(Severity::kMistake).least_loss && counts(move) &&
        (!worst || move.loss > worst->loss)) {
      worst = &move;
    }
  }
  return worst;
}

}  // namespace

std::string StoryOf(const GameReview& review) {
  const std::span<const ReviewedMove> moves = review.moves;
  if (moves.empty()) return "";
  const Color leader = moves.back().white_score > 0 ? kWhite : kBlack;
  // The lead that the game ends with has lasted since this ply.
  size_t lead = moves.size();
  while (lead > 0 && ChancesAfter(moves[lead - 1], leader) >= kClearLead)
    --lead;
  const bool decided = lead < moves.size();
  const std::string ending =
      decided ? absl::StrFormat("%s was clearly better from %s to the end.",
                                kColorNames[leader], moves[lead].Label())
              : "Neither side was clearly better at the end.";

  const ReviewedMove* turn = nullptr;
  if (decided) {
    // The slip that gave the lead may come a few moves before the lead shows.
    const size_t first = lead - std::min<size_t>(lead, 6);
    turn = WorstSlip(
        moves.subspan(first, lead + 1 - first),
        [&](const ReviewedMove& move) { return move.before.turn() != leader; });
  }
  const ReviewedMove* other =
      WorstSlip(moves, [&](const ReviewedMove& move) { return &move != turn; });
  if (!turn && !other)
    return "No single move changed the chances much. " + ending;
  if (!turn)
    return absl::StrCat("The biggest swing came at ", SlipWords(*other), ". ",
                        ending);
  std::string story =
      absl::StrCat("The game turned at ", SlipWords(*turn), ". ");
  if (other) {
    absl::StrAppend(&story, other < turn ? "An earlier" : "A later",
                    " swing came at ", SlipWords(*other), ". ");
  }
  return story + ending;
}

}  // namespace basil
