#include "eval/endgame/known_endings.h"

#include <algorithm>
#include <cstdlib>

#include "engine/board/movegen.h"
#include "eval/endgame/facts.h"
#include "eval/endgame/kpk.h"
#include "eval/evaluator.h"

namespace basil {
namespace {

// Far above the other rewards, since the way to the bishop's corner gives the
// king more room for a while.
constexpr int kCornerStep = 400;

int KingCloseness(const Position& position) {
  const Square white = position.king(kWhite);
  const Square black = position.king(kBlack);
  return 14 - FileDistance(white, black) - RankDistance(white, black);
}

// 0 in the centre, 6 in a corner.
int Cornered(Square king) {
  return 6 - EdgeDistance(FileOf(king)) - EdgeDistance(RankOf(king));
}

// 0 on the diagonal between the two safe corners, 7 in the corners where the
// bishop can mate.
int InBishopsCorner(Square king, Bitboard bishop) {
  if (!(bishop & kDarkSquares)) king = FlipFile(king);
  return std::abs(7 - FileOf(king) - RankOf(king));
}

// How many squares the bare king could walk to if nothing else moved.
int Room(Position position, Color strong) {
  if (position.turn() == strong) position.Pass();
  const Bitboard open = ~position.Threats();
  Bitboard room = 0;
  for (Bitboard reached = position.pieces(~strong); reached != room;
       reached |= AllKingAttacks(room) & open) {
    room = reached;
  }
  return Count(room);
}

// Material counts too, so that promoting pays.
int MopUp(const Position& position, Color strong, int progress) {
  const int material =
      NonPawnMaterial(position, strong) + Count(position.pieces(kPawn));
  return std::min(kKnownWin + 200 * material + progress +
                      8 * KingCloseness(position) - 3 * Room(position, strong),
                  kMaxEvaluation);
}

int KingAndPawn(const Position& position, Color strong) {
  const Square pawn = Relative(strong, Lowest(position.pieces(kPawn)));
  const bool won = WhiteWinsKpk(Relative(strong, position.king(strong)), pawn,
                                Relative(strong, position.king(~strong)),
                                position.turn() == strong ? kWhite : kBlack);
  return won ? kKnownWin + 100 * RankOf(pawn) : 0;
}

// Rook's pawns cannot evict a king from a corner that no bishop controls.
// Without any bishop, they cannot keep out a king that is ahead of them all.
bool IsCornerFortress(const Position& position, Color strong) {
  const Bitboard pawns = position.pieces(kPawn);
  const Bitboard file = FilesOf(pawns);
  if (file != FileMask(0) && file != FileMask(7)) return false;
  const Square corner = Lowest(file & RankMask(strong, 7));
  const Bitboard harmless = position.pieces(kBishop) & ~SameShade(corner);
  if (position.non_pawn_pieces(strong) != harmless) return false;
  if (Distance(position.king(~strong), corner) <= 1) return true;
  const Bitboard open = Ahead(strong, pawns) & ~Ahead(~strong, pawns) & ~pawns;
  return !harmless && Contains(open | Beside(open), position.king(~strong));
}

std::optional<int> StrongSidesScore(const Position& position, Color strong) {
  const Square prey = position.king(~strong);
  const Bitboard army = position.pieces(strong) & ~position.pieces(kKing);
  const Bitboard knights = position.pieces(kKnight);
  const Bitboard bishops = position.pieces(kBishop);

  if (CountLegalMoves(position) == 0 && !position.InCheck()) return 0;
  if (army == position.pieces(kPawn) && Count(army) == 1) {
    return KingAndPawn(position, strong);
  }
  if (army == knights && Count(army) == 2) return 0;
  if (position.straight_sliders() ||
      ((bishops & kDarkSquares) && (bishops & ~kDarkSquares))) {
    // Never worth giving up for the slower mate below.
    return MopUp(position, strong, 8 * kCornerStep + 30 * Cornered(prey));
  }
  if (bishops && knights) {
    return MopUp(position, strong,
                 kCornerStep * InBishopsCorner(prey, bishops) -
                     5 * Distance(prey, Lowest(knights)));
  }
  if (IsCornerFortress(position, strong)) return 0;
  return std::nullopt;
}

}  // namespace

std::optional<int> internal::ScoreAgainstBareKing(const Position& position,
                                                  Color strong) {
  const std::optional<int> score = StrongSidesScore(position, strong);
  if (!score) return std::nullopt;
  return ForSide(strong, *score);
}

std::optional<Explanation> ExplainKnownEnding(const Position& position) {
  const std::optional<int> score = KnownEndingScore(position);
  if (!score) return std::nullopt;
  return Explanation{.rows = {},
                     .notes = {*score == 0 ? "a known draw" : "a known win"},
                     .white_score = *score};
}

}  // namespace basil
