// Engine scores in PGN comments, in the forms that programs write:
//
//   {[%eval 0.17]}  {[%eval #-3]}      Lichess: White's side, mates in moves
//   {[%eval 23,14]}                    ChessBase: centipawns, and the depth
//   {+0.31/12 0.5s} {-M6/20 1.2s}      Cute Chess, fastchess and Fishtest: the
//                                      mover's side, mates in plies
//   {0.31/12 3}     {-#3/20 1}         Fritz: White's side, mates in moves
//   {(e5) +0.31/12 21s}                CCRL and Arena: either side

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/pgn/record.h"

namespace basil {

// A score as UCI states it.
struct ReportedScore {
  enum Unit : uint8_t { kCentipawns, kMovesToMate };

  // Far beyond any evaluation. Readers of scores clamp to it.
  static constexpr int kMaxValue = 1'000'000;

  // The same score from the other side.
  ReportedScore operator-() const { return {unit, -value}; }
  bool operator==(const ReportedScore&) const = default;

  // With a mate counted as `mate_value`. "Mate 0" means already mated.
  int Centipawns(int mate_value) const {
    if (unit == kCentipawns) return value;
    return value > 0 ? mate_value : -mate_value;
  }

  Unit unit = kCentipawns;
  int value = 0;
};

struct CommentScore {
  ReportedScore for_white;
  // [%eval] judges the position after the move. The other form comes from the
  // search that chose the move, and so judges the position before it.
  bool after_move = false;
  int depth = 0;  // Zero if not given.
  // Programs write this form for either side, and the mover's has been assumed.
  bool side_assumed = false;
};

// The score in a comment on a move by `mover`, if it holds one.
std::optional<CommentScore> ParseScoreComment(absl::string_view comment,
                                              Color mover);

struct GameScores {
  // Of the position before each move of the main line.
  std::vector<std::optional<ReportedScore>> for_white;
  // Then Black's are left out.
  bool side_unknown = false;
};

// Where the form leaves it open, neighbouring scores show whose side they take.
GameScores ScoresOf(const PgnGame& game);

// Such as "[%eval 0.17]".
std::string EvalComment(ReportedScore for_white);

// Such as "+0.31/12", to which a caller may add a space and the time.
std::string SearchComment(ReportedScore for_mover, int depth);

}  // namespace basil
