// Forsyth-Edwards Notation, with X-FEN and Shredder-FEN castling for Chess960.

#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/board/position.h"

namespace basil {

// Under kChess960, `K` means the outermost rook on the king's right, wherever
// the two stand. Under kStandard it means e1 and h1, or is dropped.
enum class Variant : uint8_t { kStandard, kChess960 };

// Everything after the side to move may be missing.
absl::StatusOr<Position> ParseFen(absl::string_view fen,
                                  Variant variant = Variant::kChess960);

// Reads a FEN from the front of `text`, and leaves the rest there.
absl::StatusOr<Position> ConsumeFen(absl::string_view& text,
                                    Variant variant = Variant::kChess960);

// X-FEN is plain FEN for standard chess. Shredder-FEN names the rooks' files.
enum class FenStyle : uint8_t { kXFen, kShredder };

std::string ToFen(const Position& position, FenStyle style = FenStyle::kXFen);

// Such as "e4".
std::string SquareName(Square square);
std::optional<Square> ParseSquare(absl::string_view name);

// Upper case for White.
char PieceLetter(Piece piece);
std::optional<Piece> ParsePieceLetter(char letter);

// The board in ASCII, with White at the bottom.
std::string Diagram(const Position& position);

}  // namespace basil
