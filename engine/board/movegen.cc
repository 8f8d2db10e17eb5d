#include "engine/board/movegen.h"

namespace basil {
namespace {

enum Stage { kNoisy = 1, kQuiet = 2, kBothStages = kNoisy | kQuiet };

// The generator reports whole sets of targets, so that counting moves takes a
// population count where listing them takes a loop.
struct Counter {
  void Add(Move) { ++count; }
  void AddFrom(Square, Bitboard targets) { count += Count(targets); }
  void AddSteps(int, Bitboard targets) { count += Count(targets); }

  int count = 0;
};

struct Lister {
  explicit Lister(MoveList& list) : moves(list), next(list.end()) {}
  ~Lister() { moves.resize(static_cast<int>(next - moves.begin())); }

  void Add(Move move) { *next++ = move; }
  void AddFrom(Square from, Bitboard targets) {
    for (const Square to : Squares(targets)) Add({from, to});
  }
  void AddSteps(int step, Bitboard targets) {
    for (const Square to : Squares(targets)) {
      Add({static_cast<Square>(to - step), to});
    }
  }

  MoveList& moves;
  Move* next;
};

// Where a piece other than the king must land to answer any check.
Bitboard CheckMask(const Position& position) {
  const Bitboard checkers = position.checkers();
  if (!checkers) return kAllSquares;
  if (HasSeveral(checkers)) return 0;
  return checkers | Between(position.king(position.turn()), Lowest(checkers));
}

bool CanCastle(const Position& position, Move move, Bitboard threats) {
  const Square king = move.from();
  const Square rook = move.to();
  const Bitboard king_path =
      Between(king, move.CastledKing()) | Bit(move.CastledKing());
  const Bitboard rook_path =
      Between(rook, move.CastledRook()) | Bit(move.CastledRook());
  const Bitboard others = position.occupied() ^ Bit(king) ^ Bit(rook);
  // In Chess960 the rook itself may be all that shields the king.
  return !(others & (king_path | rook_path)) &&
         !(threats & (king_path | Bit(king))) &&
         !Contains(position.pinned(), rook);
}

template <Stage kStage, typename Sink>
void AddPromotions(Direction step, Bitboard targets, Sink& sink) {
  for (const Square to : Squares(targets)) {
    if (kStage & kNoisy) sink.Add(Move::Promotion(to - step, to, kQueen));
    if (kStage & kQuiet) {
      for (const PieceType type : {kKnight, kRook, kBishop}) {
        sink.Add(Move::Promotion(to - step, to, type));
      }
    }
  }
}

template <Color kUs, Stage kStage, typename Sink>
void AddPawnMoves(const Position& position, Bitboard allowed, Sink& sink) {
  constexpr Direction kUp = Forward(kUs);
  constexpr Bitboard kLastRank = RankMask(kUs, 7);
  const Bitboard pawns = position.pieces(kUs, kPawn);
  const Bitboard empty = ~position.occupied();
  const Bitboard enemies = position.pieces(~kUs) & allowed;

  // A pinned pawn may only step along the line to its king.
  const auto step = [&](Direction direction) {
    Bitboard targets = Shift(pawns & ~position.pinned(), direction);
    for (const Square from : Squares(pawns & position.pinned())) {
      targets |=
          Shift(Bit(from), direction) & LineThrough(position.king(kUs), from);
    }
    return targets;
  };
  const Bitboard pushes = step(kUp) & empty;
  const Bitboard east = step(ForwardEast(kUs)) & enemies;
  const Bitboard west = step(ForwardWest(kUs)) & enemies;

  if (pawns & RankMask(kUs, 6)) {
    AddPromotions<kStage>(kUp, pushes & allowed & kLastRank, sink);
    AddPromotions<kStage>(ForwardEast(kUs), east & kLastRank, sink);
    AddPromotions<kStage>(ForwardWest(kUs), west & kLastRank, sink);
  }
  if (kStage & kNoisy) {
    sink.AddSteps(ForwardEast(kUs), east & ~kLastRank);
    sink.AddSteps(ForwardWest(kUs), west & ~kLastRank);
    if (const Square to = position.en_passant(); to != kNoSquare) {
      for (const Square from : Squares(position.EnPassantCapturers(to))) {
        sink.Add({from, to, Move::kEnPassant});
      }
    }
  }
  if (kStage & kQuiet) {
    sink.AddSteps(kUp, pushes & allowed & ~kLastRank);
    sink.AddSteps(2 * kUp,
                  Shift(pushes & RankMask(kUs, 2), kUp) & empty & allowed);
  }
}

template <PieceType kType, typename Sink>
void AddPieceMoves(const Position& position, Bitboard movers, Bitboard targets,
                   Sink& sink) {
  const Bitboard occupied = position.occupied();
  for (const Square from : Squares(movers & ~position.pinned())) {
    sink.AddFrom(from, Attacks(kType, from, occupied) & targets);
  }
  if (kType == kKnight) return;
  for (const Square from : Squares(movers & position.pinned())) {
    sink.AddFrom(from, Attacks(kType, from, occupied) & targets &
                           LineThrough(position.king(position.turn()), from));
  }
}

template <Color kUs, Stage kStage, typename Sink>
void AddKingMoves(const Position& position, Bitboard targets, Bitboard threats,
                  Sink& sink) {
  const Square king = position.king(kUs);
  targets &= KingAttacks(king);
  if (kStage == kNoisy) {
    // Kings seldom have a capture, so testing each beats mapping all threats.
    for (const Square to : Squares(targets)) {
      if (!position.IsAttacked(to, ~kUs, position.occupied() ^ Bit(king))) {
        sink.Add({king, to});
      }
    }
    return;
  }
  sink.AddFrom(king, targets & ~threats);
  for (const Square rook :
       Squares(position.castling_rooks() & RankMask(kUs, 0))) {
    const Move move(king, rook, Move::kCastling);
    if (CanCastle(position, move, threats)) sink.Add(move);
  }
}

template <Color kUs, Stage kStage, typename Sink>
[[gnu::flatten]] void GenerateFor(const Position& position, Bitboard threats,
                                  Sink& sink) {
  const Bitboard targets = (kStage & kNoisy ? position.pieces(~kUs) : 0) |
                           (kStage & kQuiet ? ~position.occupied() : 0);
  const Bitboard allowed = CheckMask(position);
  const Bitboard ours = position.pieces(kUs);
  AddPawnMoves<kUs, kStage>(position, allowed, sink);
  AddPieceMoves<kKnight>(position, ours & position.pieces(kKnight),
                         targets & allowed, sink);
  AddPieceMoves<kBishop>(position, ours & position.diagonal_sliders(),
                         targets & allowed, sink);
  AddPieceMoves<kRook>(position, ours & position.straight_sliders(),
                       targets & allowed, sink);
  AddKingMoves<kUs, kStage>(position, targets, threats, sink);
}

template <Stage kStage, typename Sink>
void Generate(const Position& position, Bitboard threats, Sink&& sink) {
  if (position.turn() == kWhite) {
    GenerateFor<kWhite, kStage>(position, threats, sink);
  } else {
    GenerateFor<kBlack, kStage>(position, threats, sink);
  }
}

// Only the king's moves depend on threats, and a boxed-in king has none.
Bitboard ThreatsThatMatter(const Position& position) {
  const Color us = position.turn();
  const Bitboard walls = position.pieces(us) & ~position.castling_rooks();
  return KingAttacks(position.king(us)) & ~walls ? position.Threats() : 0;
}

Bitboard PawnTargets(const Position& position, Square from) {
  const Color us = position.turn();
  const Bitboard empty = ~position.occupied();
  const Bitboard push = Bit(from + Forward(us)) & empty;
  return push | (Shift(push & RankMask(us, 2), Forward(us)) & empty) |
         (PawnAttacks(us, from) & position.pieces(~us));
}

}  // namespace

MoveList LegalMoves(const Position& position) {
  MoveList moves;
  Generate<kBothStages>(position, ThreatsThatMatter(position), Lister(moves));
  return moves;
}

int CountLegalMoves(const Position& position) {
  Counter counter;
  Generate<kBothStages>(position, ThreatsThatMatter(position), counter);
  return counter.count;
}

void AddNoisyMoves(const Position& position, MoveList& moves) {
  Generate<kNoisy>(position, 0, Lister(moves));
}

void AddQuietMoves(const Position& position, Bitboard threats,
                   MoveList& moves) {
  Generate<kQuiet>(position, threats, Lister(moves));
}

bool IsLegal(const Position& position, Move move) {
  const Color us = position.turn();
  const Square from = move.from();
  const Square to = move.to();
  const PieceType type = TypeOf(position.at(from));
  const bool promotes = move.kind() == Move::kPromotion;
  if (!Contains(position.pieces(us), from)) return false;
  if (!promotes && move != Move(from, to, move.kind())) return false;

  if (move.kind() == Move::kCastling) {
    return type == kKing &&
           Contains(position.castling_rooks() & position.pieces(us), to) &&
           CanCastle(position, move, position.Threats());
  }
  if (move.kind() == Move::kEnPassant) {
    return to == position.en_passant() &&
           Contains(position.EnPassantCapturers(to), from);
  }
  if (promotes != (type == kPawn && RelativeRank(us, to) == 7)) return false;

  const Bitboard occupied = position.occupied();
  const Bitboard targets =
      type == kPawn ? PawnTargets(position, from)
                    : Attacks(type, from, occupied) & ~position.pieces(us);
  if (!Contains(targets, to)) return false;
  if (type == kKing) return !position.IsAttacked(to, ~us, occupied ^ Bit(from));
  return Contains(CheckMask(position), to) &&
         (!Contains(position.pinned(), from) ||
          Contains(LineThrough(position.king(us), from), to));
}

}  // namespace basil
