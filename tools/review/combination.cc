#include "tools/review/combination.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/notation/move_text.h"

namespace basil {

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

std::vector<Move> Combination::First(int plies) const {
  return {moves_.begin(), moves_.begin() + std::min(plies, size())};
}

NamedPiece Combination::NameVictim(int ply) const {
  const Move capture = move(ply);
  return Name(capture.kind() == Move::kEnPassant
                  ? MakeSquare(FileOf(capture.to()), RankOf(capture.from()))
                  : capture.to(),
              ply);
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
