#include "tools/review/judgement.h"

#include <algorithm>
#include <cmath>

#include "engine/search/score.h"
#include "eval/wdl/wdl.h"

namespace basil {
namespace {

// Lichess's curve is for Stockfish's scores, which run larger than the
// review's. At this ratio the two find about as many mistakes.
constexpr double kToStockfishScale = 1.25;

// A mate always outweighs a score, but it matters less the more the game was
// decided anyway. `lead` is the winner's score in the line without the mate.
std::optional<Severity> JudgeMate(int mate, int lead) {
  constexpr double kClearlyWon = 93;
  constexpr double kBeyondDoubt = 97.5;
  constexpr int kLongestPlainMate = 5;
  const double chances = WinningChances(lead);
  if (chances < kClearlyWon) return Severity::kBlunder;
  if (chances < kBeyondDoubt) return Severity::kMistake;
  if (MovesToMate(mate) > kLongestPlainMate) return std::nullopt;
  return Severity::kInaccuracy;
}

}  // namespace

double WinningChances(int score) {
  return 100 *
         kLichessModel.WinChance(kToStockfishScale * score, kMostMaterial);
}

std::optional<Severity> JudgeMove(int best, int played) {
  // A slower mate still wins, and a quicker one only shortens the suffering.
  if (IsWin(played) || IsLoss(best)) return std::nullopt;
  if (IsWin(best)) return JudgeMate(best, played);
  if (IsLoss(played)) return JudgeMate(-played, -best);
  const double loss = WinningChances(best) - WinningChances(played);
  for (const Severity severity :
       {Severity::kBlunder, Severity::kMistake, Severity::kInaccuracy}) {
    if (loss >= InfoOf(severity).least_loss) return severity;
  }
  return std::nullopt;
}

double LostChances(int best, int played) {
  constexpr auto kCap = static_cast<int>(1000 / kToStockfishScale);
  return WinningChances(std::clamp(best, -kCap, kCap)) -
         WinningChances(std::clamp(played, -kCap, kCap));
}

double Accuracy(std::span<const double> losses) {
  double sum = 0;
  double sum_of_inverses = 0;
  for (const double loss : losses) {
    // The added point allows for the uncertainty of the analysis.
    const double accuracy = std::clamp(
        103.1668 * std::exp(-0.04354 * loss) - 3.1669 + 1, 1.0, 100.0);
    sum += accuracy;
    sum_of_inverses += 1 / accuracy;
  }
  // The harmonic mean keeps many easy moves from hiding one that lost the game.
  const auto count = static_cast<double>(losses.size());
  return (sum / count + count / sum_of_inverses) / 2;
}

ReportedScore AsReported(int score) {
  if (!IsMate(score)) return {ReportedScore::kCentipawns, score};
  const int moves = MovesToMate(std::abs(score));
  return {ReportedScore::kMovesToMate, score > 0 ? moves : -moves};
}

Phase PhaseOf(const Position& position, int plies_played) {
  const int non_pawn_pieces = Count(position.non_pawn_pieces(kWhite) |
                                    position.non_pawn_pieces(kBlack));
  if (non_pawn_pieces <= 6) return Phase::kEndgame;
  const bool developed = std::ranges::any_of(kColors, [&](Color side) {
    const Bitboard back_rank = Bitboard{0xff} << Relative(side, kA1);
    return Count(position.pieces(side) & back_rank) < 4;
  });
  return non_pawn_pieces <= 10 || developed || plies_played >= 30
             ? Phase::kMiddlegame
             : Phase::kOpening;
}

}  // namespace basil
