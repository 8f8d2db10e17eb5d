// Moves as text: UCI's coordinates and Standard Algebraic Notation. The parsers
// return only legal moves.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/board/position.h"
#include "engine/notation/fen.h"

namespace basil {

// Castling is e1g1 under kStandard and e1h1 under kChess960. kNoMove is 0000.
std::string ToUci(Move move, Variant variant = Variant::kStandard);

// Takes either form of castling, in any letter case.
absl::StatusOr<Move> ParseUciMove(const Position& position,
                                  absl::string_view text);

// `move` must be legal.
std::string ToSan(const Position& position, Move move);

// Also takes what people type: 0-0, e8Q, Ng1-f3, nf3, g1f3, exd6ep, figurines,
// and missing or extra x, +, #, ! and ?.
absl::StatusOr<Move> ParseSan(const Position& position, absl::string_view text);

// "1.e4" is "e4", and "1..." is nothing.
absl::string_view WithoutMoveNumber(absl::string_view word);

}  // namespace basil
