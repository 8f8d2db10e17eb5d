// Elo and the sequential test, from pairs of games with one opening and the
// colours swapped. A lopsided opening cancels out within its pair, so pairs
// give an honest error where single games would overstate it. Elo is logistic
// unless it says otherwise, and is the first engine's.

#pragma once

#include <array>
#include <cstdint>

namespace basil {

// Standard deviations that hold 95% of a normal distribution.
inline constexpr double kNormal95 = 1.959964;

// How many pairs gave the first engine 0, 1, 2, 3 and 4 half points.
using Pentanomial = std::array<int64_t, 5>;

int64_t CountPairs(const Pentanomial& pairs);

// The expected share of the points, and back. A share of 0 or 1 is infinite.
double ScoreOfElo(double elo);
double EloOfScore(double score);

struct EloEstimate {
  double error() const { return (high - low) / 2; }

  double elo;
  // The 95% interval. Unbounded until two pairs have differed.
  double low;
  double high;
};

EloEstimate EstimateElo(const Pentanomial& pairs);

// Normalised Elo measures the lead in standard deviations of a game's result,
// so the games that a test needs do not depend on the book or the draw rate.
EloEstimate EstimateNormalisedElo(const Pentanomial& pairs);

// The generalised sequential probability ratio test, as Michel Van den Bergh
// worked it out for Fishtest. Ask for the verdict after each pair.
struct Sprt {
  enum Verdict : uint8_t { kUndecided, kAcceptElo0, kAcceptElo1 };

  // Of the likeliest distribution worth `elo1` to the likeliest worth `elo0`.
  double LogLikelihoodRatio(const Pentanomial& pairs) const;
  double lower_bound() const;
  double upper_bound() const;
  Verdict Judge(const Pentanomial& pairs) const;

  double elo0 = 0;
  double elo1 = 5;
  double alpha = 0.05;      // The chance of accepting elo1 when elo0 is true.
  double beta = 0.05;       // The reverse.
  bool normalised = false;  // The unit of both bounds.
};

}  // namespace basil
