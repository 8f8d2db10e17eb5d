#include "tools/review/combination.h"

#include "absl/strings/str_cat.h"
#include "engine/notation/move_text.h"

namespace basil {

std::string PieceOn(const Position& position, Square square) {
  return absl::StrCat("the ", kPieceNames[TypeOf(position.at(square))], " on ",
                      SquareName(square));
}

Combination::Combination(const Position& start, std::span<const Move> moves)
    : moves_(moves.begin(), moves.end()), positions_{start} {
  for (const Move step : moves) positions_.push_back(end().After(step));
}

std::optional<int> Combination::CaptureOf(Square square, int ply) const {
  while (++ply < size()) {
    if (Captures(ply) && move(ply).to() == square) return ply;
    if (move(ply).from() == square) square = move(ply).to();
  }
  return std::nullopt;
}

Square Combination::OriginOf(int ply) const {
  Square square = move(ply).from();
  while ((ply -= 2) >= 0) {
    if (move(ply).to() == square) square = move(ply).from();
  }
  return square;
}

std::string Combination::San(int ply) const {
  return ToSan(before(ply), move(ply));
}

std::string Combination::San(int first, int last) const {
  std::string text;
  for (int ply = first; ply < last && ply < size(); ++ply) {
    absl::StrAppend(&text, ply > first ? " " : "", San(ply));
  }
  return text;
}

}  // namespace basil
