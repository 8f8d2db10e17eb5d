#include "tools/review/line_facts.h"

#include <algorithm>
#include <optional>

#include "engine/board/see.h"
#include "eval/endgame/facts.h"

namespace basil {

std::vector<int> ChecksBy(const Combination& line, Color side) {
  return PliesWhere(line, side, [&](int ply) {
    return line.Checks(ply) &&
           !(line.Mover(ply) == kQueen && TradesAt(line, ply));
  });
}

std::vector<int> PasserPushesBy(const Combination& line, Color side) {
  return PliesWhere(line, side, [&](int ply) {
    const Move move = line.move(ply);
    return move.kind() == Move::kPromotion ||
           Contains(PassedPawnsOf(line.after(ply), side), move.to());
  });
}

std::vector<int> KingAdvancesBy(const Combination& line, Color side) {
  return PliesWhere(line, side, [&](int ply) {
    const Position& position = line.before(ply);
    const auto remoteness = [&](Square king) {
      int nearest = 8;
      for (const Square pawn : Squares(position.pieces(~side, kPawn)))
        nearest = std::min(nearest, Distance(king, pawn));
      return nearest;
    };
    const Move move = line.move(ply);
    return line.Mover(ply) == kKing && move.kind() == Move::kNormal &&
           RelativeRank(side, move.to()) >= RelativeRank(side, move.from()) &&
           remoteness(move.to()) < remoteness(move.from());
  });
}

std::vector<int> MajorityPushesBy(const Combination& line, Color side) {
  return PliesWhere(line, side, [&](int ply) {
    constexpr Bitboard kQueenside = FilesOf(0x0f);
    const Bitboard wing =
        Contains(kQueenside, line.move(ply).to()) ? kQueenside : ~kQueenside;
    const Position& position = line.before(ply);
    return line.Mover(ply) == kPawn && !line.Captures(ply) &&
           Count(wing & position.pieces(side, kPawn)) >
               Count(wing & position.pieces(~side, kPawn));
  });
}

bool Plays(const Combination& line, int first, Move move) {
  for (int ply = first; ply < line.size(); ply += 2) {
    if (line.move(ply) == move) return true;
  }
  return false;
}

bool TradesAt(const Combination& line, int ply) {
  return line.Recaptures(ply + 1) &&
         kSeeValue[line.before(ply).Victim(line.move(ply))] ==
             kSeeValue[line.Mover(ply)];
}

bool TradesAnyway(const Combination& line, int ply, const Combination& other) {
  const auto falls = [&](Square square) {
    for (int earlier = ply - 1; earlier >= 0; --earlier) {
      if (square == line.move(earlier).to()) square = line.move(earlier).from();
    }
    const std::optional<int> capture = other.CaptureOf(square, -1);
    return capture && *capture < kPliesTold;
  };
  return falls(line.move(ply).from()) && falls(line.move(ply).to());
}

bool LosesBishopPair(const Combination& line, int ply, Color side) {
  const auto bishops = [&](const Position& position, Color color) {
    return Count(position.pieces(color, kBishop));
  };
  const Position& before = line.before(ply);
  const Position& after = line.after(ply + 1);
  return bishops(before, side) == 2 && bishops(after, side) == 1 &&
         bishops(before, ~side) == bishops(after, ~side);
}

bool HasDoubledPawns(const Position& position, Color side, int file) {
  return HasSeveral(position.pieces(side, kPawn) & FileMask(file));
}

bool MayCastle(const Position& position, Color side) {
  return position.castling_rooks() & position.pieces(side);
}

bool HasAttackingForce(const Position& position, Color side) {
  return position.pieces(side, kQueen) || NonPawnMaterial(position, side) >= 11;
}

}  // namespace basil
