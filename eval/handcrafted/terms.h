// The table of every handcrafted term.
//
// A term is a named array of weights. The modules never see a weight: they
// count facts and report them to a sink (sinks.h), as in
//
//   sink.Add(kUs, "bishop_pair", has_pair);
//   sink.AddAt(kUs, "passed_pawn", rank);
//
// Names are looked up while compiling, so they cost nothing and a misspelt one
// is an error.

#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "engine/base/profiled.h"
#include "eval/handcrafted/tapered.h"

namespace basil {

// Where a term's weights go; formula.h combines the sums.
enum class Sum : uint8_t {
  kScore,   // Centipawns for the side.
  kDanger,  // The side's attack on the enemy king, before the curve.
  kCurve,   // Not summed: the coefficients of that curve.
  kScale,   // Change to the share of its lead that the side keeps.
};

struct TermInfo {
  const char* group;
  const char* name;
  int rows;
  int columns;
  const char* meaning;
  Sum sum = Sum::kScore;

  constexpr int size() const { return rows * columns; }
};

// "Rank" is 1 to 8 from the owner's side, "file" is a/h, b/g, c/f, d/e, and
// pieces come in the order P N B R Q.
// clang-format off
inline constexpr auto kTerms = std::to_array<TermInfo>({
  {"material", "material",              1,  5, "by piece"},
  {"material", "tempo",                 1,  1, "having the move"},

  {"squares",  "pawn_square",           8,  8, "as White sees the board, mirrored while the own king is on files a-d"},
  {"squares",  "knight_square",         8,  8, "likewise"},
  {"squares",  "bishop_square",         8,  8, "likewise"},
  {"squares",  "rook_square",           8,  8, "likewise"},
  {"squares",  "queen_square",          8,  8, "likewise"},
  {"squares",  "king_square",           8,  8, "never mirrored"},

  {"pawns",    "doubled_pawn",          1,  4, "by file"},
  {"pawns",    "isolated_pawn",         2,  4, "by file; opposed, then on a half-open file"},
  {"pawns",    "backward_pawn",         1,  2, "opposed, on a half-open file"},
  {"pawns",    "phalanx_pawn",          1,  8, "beside another, by rank"},
  {"pawns",    "defended_pawn",         1,  8, "per defending pawn, by rank"},
  {"pawns",    "king_pawn_distance",    1,  1, "per step from the king to the nearest pawn"},

  {"passers",  "passed_pawn",           1,  8, "by rank"},
  {"passers",  "candidate_pawn",        1,  8, "can trade its way to being passed, by rank"},
  {"passers",  "passer_connected",      1,  8, "defended by or beside a pawn, by rank"},
  {"passers",  "passer_file",           1,  4, "by file"},
  {"passers",  "passer_own_king",       1,  8, "per step from the king to the square ahead, by rank"},
  {"passers",  "passer_enemy_king",     1,  8, "the same for the enemy king"},
  {"passers",  "passer_blocked",        1,  8, "the square ahead is occupied, by rank"},
  {"passers",  "passer_safe_step",      1,  8, "the square ahead is empty and not attacked, by rank"},
  {"passers",  "passer_escorted",       1,  8, "the square ahead is empty and defended, by rank"},
  {"passers",  "passer_free_path",      1,  8, "no enemy holds or attacks any square ahead, by rank"},
  {"passers",  "passer_outruns_king",   1,  1, "the rule of the square"},
  {"passers",  "rook_behind_passer",    1,  1, "an own rook is behind it"},

  {"mobility", "knight_mobility",       1,  9, "by the number of useful squares"},
  {"mobility", "bishop_mobility",       1, 14, "likewise"},
  {"mobility", "rook_mobility",         1, 15, "likewise"},
  {"mobility", "queen_mobility",        2, 14, "likewise"},

  {"pieces",   "bishop_pair",           1,  1, "bishops on both shades"},
  {"pieces",   "rook_open_file",        1,  1, "no pawn on its file"},
  {"pieces",   "rook_half_open_file",   1,  1, "only enemy pawns on its file"},
  {"pieces",   "outpost",               1,  2, "N, B held by a pawn where no pawn can evict it"},
  {"pieces",   "outpost_in_reach",      1,  1, "a knight can jump to one"},
  {"pieces",   "minor_behind_pawn",     1,  2, "N, B"},
  {"pieces",   "minor_king_distance",   1,  2, "N, B, per step from the own king"},
  {"pieces",   "bishop_long_diagonal",  1,  1, "sees two centre squares past the pawns"},
  {"pieces",   "piece_per_pawn",        1,  4, "N, B, R, Q, per own pawn above four"},
  {"pieces",   "space",                 1,  1, "safe central squares, times a quarter of the own pieces"},

  {"hindered", "bishop_own_pawns",      1,  1, "per own pawn on its shade"},
  {"hindered", "bishop_blocked_pawns",  1,  1, "per such pawn that cannot advance"},
  {"hindered", "trapped_bishop",        1,  1, "shut in on a7 or h7 by a pawn"},
  {"hindered", "trapped_rook",          1,  1, "shut in by a king that cannot castle"},
  {"hindered", "rook_closed_file",      1,  1, "behind an own pawn that cannot advance"},
  {"hindered", "pinned_piece",          1,  5, "pinned to its king, by piece"},
  {"hindered", "queen_exposed",         1,  1, "one piece stands between it and an enemy bishop or rook"},

  {"threats",  "pawn_threat",           1,  5, "by victim"},
  {"threats",  "knight_threat",         2,  5, "by victim; defended, then loose"},
  {"threats",  "bishop_threat",         2,  5, "likewise"},
  {"threats",  "rook_threat",           2,  5, "likewise"},
  {"threats",  "queen_threat",          2,  5, "likewise"},
  {"threats",  "king_threat",           1,  5, "by loose victim"},
  {"threats",  "pawn_push_threat",      1,  1, "a safe push would attack a piece"},
  {"threats",  "queen_harassed",        1,  3, "safe squares from which N, B, R would attack the queen"},
  {"threats",  "restricted_squares",    1,  1, "squares attacked twice that the enemy attacks once"},

  {"shelter",  "pawn_shield",           4,  8, "own pawn on each file at the king, by file and rank; first: none"},
  {"shelter",  "pawn_storm",            4,  8, "the enemy pawn there, by the defender's rank; first: none"},
  {"shelter",  "blocked_storm",         1,  8, "the same when the shield pawn blocks it"},

  {"king",     "danger_base",           1,  1, "always", Sum::kDanger},
  {"king",     "danger_attackers",      1,  4, "N, B, R, Q attacking the 3x3 zone", Sum::kDanger},
  {"king",     "danger_zone_attacks",   1,  1, "per attack on a square of the zone", Sum::kDanger},
  {"king",     "danger_weak_squares",   1,  1, "attacked zone squares that only the king or queen defends", Sum::kDanger},
  {"king",     "danger_safe_checks",    1,  4, "by N, B, R, Q", Sum::kDanger},
  {"king",     "danger_unsafe_checks",  1,  4, "likewise", Sum::kDanger},
  {"king",     "danger_no_queen",       1,  1, "the attacker has no queen", Sum::kDanger},
  {"king",     "danger_open_files",     1,  1, "files at the king with no pawn close in front", Sum::kDanger},
  {"king",     "danger_flank_attacks",  1,  1, "attacks on the king's wing", Sum::kDanger},
  {"king",     "danger_flank_defence",  1,  1, "defended squares there", Sum::kDanger},
  {"king",     "danger_curve",          1,  2, "linear and square coefficients", Sum::kCurve},

  {"scaling",  "scale_few_pawns",       1,  5, "the leader has 0 to 4 pawns", Sum::kScale},
  {"scaling",  "scale_no_pawns",        1,  2, "and none: a lone minor piece; at most a minor piece ahead", Sum::kScale},
  {"scaling",  "scale_opposite_bishops", 1, 2, "alone, with other pieces", Sum::kScale},
  {"scaling",  "scale_one_wing",        1,  1, "all pawns on one wing", Sum::kScale},
  {"scaling",  "scale_passers",         1,  1, "per passed pawn of the leader", Sum::kScale},
  {"scaling",  "scale_pawn_ending",     1,  1, "kings and pawns only", Sum::kScale},
  {"scaling",  "scale_level_pieces",    1,  1, "one like piece each, and at most a pawn ahead", Sum::kScale},
});
// clang-format on

// All weights lie in one array, in the order of the table.
constexpr int OffsetOf(const TermInfo& term) {
  int offset = 0;
  for (const TermInfo* earlier = kTerms.data(); earlier != &term; ++earlier) {
    offset += earlier->size();
  }
  return offset;
}

inline constexpr int kWeightCount =
    OffsetOf(kTerms.back()) + kTerms.back().size();

using Weights = std::array<Tapered, kWeightCount>;

// A row of the table, made from its name at compile time.
struct Term {
  // NOLINTNEXTLINE(google-explicit-constructor)
  consteval Term(const char* name) : Term(Find(name)) {}

  int offset;
  Sum sum;

 private:
  consteval explicit Term(const TermInfo& info)
      : offset(OffsetOf(info)), sum(info.sum) {}

  static consteval const TermInfo& Find(std::string_view name) {
    for (const TermInfo& info : kTerms) {
      if (name == info.name) return info;
    }
    throw std::invalid_argument("no such term");
  }
};

}  // namespace basil
