// What the review of one game found.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/pgn/record.h"
#include "tools/review/judgement.h"
#include "tools/review/merit.h"
#include "tools/review/pace.h"
#include "tools/review/reason.h"

namespace basil {

inline constexpr std::array kColorNames = {"White", "Black"};

struct Mistake {
  Severity severity;
  Reason reason;
  std::vector<Move> better;      // From the position before the move.
  std::vector<Move> refutation;  // From the position after it; may be empty.
};

struct ReviewedMove {
  // Such as "23... Nf6".
  std::string Label() const;

  Position before;
  Move move = kNoMove;  // kNoMove is a null move, which is never judged.
  Phase phase = Phase::kOpening;
  int white_score = 0;  // Of the position after the move.
  double loss = 0;      // Of the mover's winning chances.
  std::optional<Mistake> mistake = {};
  std::optional<Pace> pace = {};
  std::optional<Merit> merit = {};
  // Whether the engine that played it does so again after a longer search.
  std::optional<bool> repeated = {};
};

struct GameReview {
  // A tag's value in UTF-8, or "" if it is missing or unknown.
  std::string Tag(absl::string_view name) const;
  std::string Player(Color side) const {
    return Tag(side == kWhite ? "White" : "Black");
  }
  // The name in the Opening or ECOUrl tag without its variation, or else the
  // ECO tag.
  std::string Opening() const;
  // Leaves out the verdicts on anyone else, unless `player` is empty. Returns
  // whether a side remains to be judged.
  bool JudgeOnly(absl::string_view player);
  // Nothing for a side that never moved.
  std::optional<double> AccuracyOf(Color side) const;

  PgnGame game;
  int64_t number = 1;                         // Among all that were read.
  std::array<bool, 2> judged = {true, true};  // By Color.

  int start_white_score = 0;
  std::vector<ReviewedMove> moves = {};  // One for each of the main line.
};

// The main line, with positions and phases but no scores yet.
std::vector<ReviewedMove> UnjudgedMoves(const PgnGame& game);

}  // namespace basil
