#include "tools/review/endings.h"

#include <cstdlib>
#include <string>

#include "absl/strings/str_cat.h"
#include "eval/endgame/facts.h"
#include "tools/review/combination.h"
#include "tools/review/judgement.h"

namespace basil {
namespace {

constexpr int kWonPawnEnding = 200;
constexpr int kDrawnPawnEnding = 40;

bool IsPawnEnding(const Position& position) {
  return position.pieces(kPawn) &&
         !(position.non_pawn_pieces(kWhite) | position.non_pawn_pieces(kBlack));
}

std::optional<Reason> TradeReason(const Combination& played, int score) {
  const Position& start = played.before(0);
  const Color mover = start.turn();
  if (IsPawnEnding(start) ||
      NonPawnMaterial(start, mover) != NonPawnMaterial(start, ~mover)) {
    return std::nullopt;
  }
  const bool lost = score <= -kWonPawnEnding;
  if (!lost && std::abs(score) > kDrawnPawnEnding) return std::nullopt;
  for (int ply = 1; played.Captures(ply); ++ply) {
    if (!IsPawnEnding(played.after(ply))) continue;
    return {{Cause::kEndgame,
             absl::StrCat("Trades into a ", lost ? "lost" : "drawn",
                          " pawn ending after ", played.San(1, ply + 1), ".")}};
  }
  return std::nullopt;
}

// A passed pawn of `us` that the enemy king cannot catch.
std::optional<Square> Runner(const Position& position, Color us) {
  for (const Square pawn : Squares(PassedPawnsOf(position, us))) {
    if (OutrunsKing(position, us, pawn)) return pawn;
  }
  return std::nullopt;
}

std::optional<Reason> SquareReason(const Combination& better,
                                   const Combination& played, int score) {
  const Color mover = played.before(0).turn();
  if (const auto pawn = Runner(played.after(0), ~mover);
      pawn && score <= -kWonPawnEnding && !Runner(better.after(0), ~mover)) {
    return {{Cause::kPassedPawns,
             absl::StrCat("By the rule of the square, the king can no longer "
                          "catch ",
                          PieceOn(played.after(0), *pawn),
                          ", which cannot be stopped.")}};
  }
  if (const auto pawn = Runner(better.after(0), mover);
      pawn && *pawn == better.move(0).to() && !Runner(played.after(0), mover)) {
    return {{Cause::kPassedPawns,
             absl::StrCat("Misses ", better.San(0),
                          ": by the rule of the square, the king cannot catch ",
                          PieceOn(better.after(0), *pawn), ".")}};
  }
  return std::nullopt;
}

// Judges the quiet moves of the side that is to profit.
class TempoJudge {
 public:
  explicit TempoJudge(const PositionScorer& score_of) : score_of_(score_of) {}

  // What the move at `ply` does, in a line that scores `score` for its side.
  std::optional<std::string> Describe(const Combination& line, int ply,
                                      int score) const {
    if (ply >= line.size() || line.Captures(ply) || line.after(ply).InCheck())
      return std::nullopt;
    const Position& position = line.after(ply);
    const Color waiting = position.turn();
    const int gap = OppositionGap(line, ply);
    if (gap == 1 && ply < 2) return "takes the opposition";
    if (!IsZugzwang(position, -score)) return std::nullopt;
    if (gap > 0)
      return gap == 1 ? "takes the opposition" : "takes the distant opposition";
    return absl::StrCat("puts ", waiting == kWhite ? "White" : "Black",
                        " in zugzwang");
  }

 private:
  // The odd number of squares between kings that face each other after a king's
  // move in a pawn ending, or else 0.
  static int OppositionGap(const Combination& line, int ply) {
    const Position& position = line.after(ply);
    const Square own = position.king(~position.turn());
    const Square other = position.king(position.turn());
    const bool facing = IsPawnEnding(position) && line.move(ply).to() == own &&
                        Contains(RookReach(own), other);
    const int gap = Distance(own, other) - 1;
    return facing && gap % 2 == 1 ? gap : 0;
  }

  // Whether the mover, who scores `score`, would do far better to pass.
  bool IsZugzwang(Position position, int score) const {
    if (!score_of_ || PhaseOf(position, 0) != Phase::kEndgame) return false;
    position.Pass();
    return WinningChances(-score_of_(position)) - WinningChances(score) >=
           InfoOf(Severity::kBlunder).least_loss;
  }

  const PositionScorer& score_of_;
};

std::optional<Reason> TempoReason(const Combination& better, int better_score,
                                  const Combination& played, int played_score,
                                  const TempoJudge& judge) {
  if (const auto words = judge.Describe(played, 1, -played_score)) {
    return {{Cause::kEndgame,
             absl::StrCat("Allows ", played.San(1), ", which ", *words, ".")}};
  }
  if (const auto words = judge.Describe(better, 0, better_score)) {
    return {{Cause::kEndgame,
             absl::StrCat("Misses ", better.San(0), ", which ", *words, ".")}};
  }
  for (int ply = 3; ply <= 5 && IsPawnEnding(played.before(0)); ply += 2) {
    if (const auto words = judge.Describe(played, ply, -played_score)) {
      return {
          {Cause::kEndgame, absl::StrCat("After ", played.San(1, ply), ", ",
                                         played.San(ply), " ", *words, ".")}};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reason> EndingReason(const Position& position, const Line& better,
                                   const Line& played,
                                   const PositionScorer& score_of) {
  const Combination good(position, better.moves);
  const Combination bad(position, played.moves);
  if (auto reason = TradeReason(bad, played.score)) return reason;
  if (IsPawnEnding(bad.after(0))) {
    if (auto reason = SquareReason(good, bad, played.score)) return reason;
  }
  return TempoReason(good, better.score, bad, played.score,
                     TempoJudge(score_of));
}

}  // namespace basil
