// The chances of a win, a draw and a loss, from a score and the material left.
// The model's form is Stockfish's; //tools/wdl fits it to Basil's own games.

#pragma once

#include <array>
#include <limits>

#include "absl/strings/string_view.h"
#include "engine/board/position.h"

namespace basil {

// Both sides together, counting 1, 3, 3, 5 and 9. Games outside these bounds
// are too few to fit, and count as the nearest.
inline constexpr int kLeastMaterial = 4;
inline constexpr int kMostMaterial = 78;
int MaterialOf(const Position& position);

// They add up to one.
struct Chances {
  double win;
  double draw;
  double loss;
};

inline constexpr Chances kCertainDraw = {.win = 0, .draw = 1, .loss = 0};

// Beyond ten pawns a lead grows only as its logarithm, so that a known win
// shows as about 25 pawns and does not dwarf the rest of a graph.
int CompressLead(double centipawns);

// The chance of a win is sigmoid((score - even_score) / spread), and that of a
// loss mirrors it.
struct WdlModel {
  using Cubic = std::array<double, 4>;

  // What a Cubic's coefficients multiply.
  static Cubic Powers(int material);

  // The score at which half of all games are won.
  double EvenScore(int material) const;
  double Spread(int material) const;

  double WinChance(double score, int material) const;
  Chances Predict(int score, int material) const;
  // On the scale where the even score is 100, through CompressLead. Mates and
  // tablebase wins stay as they are.
  int Normalize(int score, int material) const;

  // Undoes Normalize, as nearly as its rounding allows.
  int RawScore(int shown, int material) const;

  // Logarithms, so that any coefficients give positive values.
  Cubic log_even_score;
  Cubic log_spread;
};

// Lichess's fit to its own players' games, on Stockfish's scale. It knows no
// draws, so its even score is 0, and its spread is 1 / 0.00368208 for any
// material.
inline constexpr WdlModel kLichessModel = {
    .log_even_score = {-std::numeric_limits<double>::infinity()},
    .log_spread = {5.604277}};

// Evaluators differ in scale, so each kind, by Model::name, has its own.
const WdlModel& WdlModelOf(absl::string_view evaluator);

}  // namespace basil
