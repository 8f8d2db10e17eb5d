#include "engine/skill/habits.h"

#include <array>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/board/attacks.h"
#include "engine/board/see.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

struct KnownOpening {
  int popularity;
  absl::string_view moves;  // Each is followed by a space.
};

constexpr auto kRepertoire = std::to_array<KnownOpening>({
    {8, "e4 e5 Nf3 Nc6 Bc4 Bc5 "},
    {4, "e4 e5 Nf3 Nc6 Bc4 Nf6 "},
    {6, "e4 e5 Nf3 Nc6 Bb5 a6 "},
    {4, "e4 e5 Nf3 Nc6 d4 exd4 "},
    {2, "e4 e5 Nf3 Nf6 "},
    {2, "e4 e5 Nf3 d6 "},
    {2, "e4 e5 Nc3 Nf6 "},
    {7, "e4 c5 Nf3 d6 d4 cxd4 "},
    {5, "e4 c5 Nf3 Nc6 d4 cxd4 "},
    {2, "e4 c5 Nc3 Nc6 "},
    {6, "e4 e6 d4 d5 "},
    {5, "e4 c6 d4 d5 "},
    {4, "e4 d5 exd5 Qxd5 Nc3 Qa5 "},
    {1, "e4 d6 d4 Nf6 "},
    {6, "d4 d5 c4 e6 Nc3 Nf6 "},
    {4, "d4 d5 c4 c6 Nf3 Nf6 "},
    {4, "d4 d5 Bf4 Nf6 e3 e6 "},
    {3, "d4 d5 Nf3 Nf6 "},
    {5, "d4 Nf6 c4 e6 Nc3 Bb4 "},
    {4, "d4 Nf6 c4 g6 Nc3 Bg7 "},
    {2, "d4 Nf6 Nf3 e6 "},
    {4, "c4 e5 Nc3 Nf6 "},
    {2, "c4 Nf6 Nc3 e6 "},
    {1, "c4 c5 Nf3 Nf6 "},
    {4, "Nf3 d5 g3 Nf6 "},
    {3, "Nf3 Nf6 c4 e6 "},
});

// What makes a move natural at any stage of the game.
double Forcefulness(const Position& position, Move last_move, Move move) {
  const bool safe = SeeAtLeast(position, move, 0);
  double appeal = 0;
  if (position.IsCapture(move) && safe)
    appeal += last_move && move.to() == last_move.to() ? 3.5 : 1.8;
  if (position.After(move).InCheck() && safe) appeal += 0.9;
  if (Contains(position.Threats(), move.from()) &&
      TypeOf(position.at(move.from())) != kPawn && safe)
    appeal += 0.7;
  if (move.kind() == Move::kPromotion && move.promotion() != kQueen)
    appeal -= 4;
  return appeal;
}

// The rules of thumb that hold while many pieces remain.
double Orthodoxy(const Position& position, Move move) {
  if (move.kind() == Move::kCastling) return 2.2;
  const Color us = position.turn();
  const Bitboard home = RankMask(us, 0);
  const bool leaves_home =
      Contains(home, move.from()) && !Contains(home, move.to());
  const bool goes_home =
      Contains(home, move.to()) && !Contains(home, move.from());
  const bool developing =
      HasSeveral(home & position.pieces(us) &
                 (position.pieces(kKnight) | position.pieces(kBishop)));
  const int centrality = EdgeDistance(FileOf(move.to()));  // From 0 to 3.
  switch (TypeOf(position.at(move.from()))) {
    case kPawn:
      return (developing ? 0.6 : 0.1) * (centrality - 2) -
             1.0 * (FileOf(move.from()) == 5 && developing);
    case kKnight:
      return 1.2 * leaves_home - 1.8 * goes_home - 1.8 * (centrality == 0);
    case kBishop:
      return 1.2 * leaves_home - 1.8 * goes_home - 0.8 * (centrality == 0);
    case kRook:
      return Contains(position.castling_rooks(), move.from())
                 ? -2.0
                 : 0.4 * (centrality - 2);
    case kQueen:
      return -0.8 * developing - 1.0 * goes_home;
    default:
      return position.InCheck() ? -0.5 : -2.5 - 1.5 * leaves_home;
  }
}

}  // namespace

std::optional<Move> RepertoireMove(const Game& game, Random& random) {
  constexpr size_t kLongestLine = 6;
  Position position = Position::Start();
  if (game.start().key() != position.key() ||
      game.moves().size() >= kLongestLine)
    return std::nullopt;
  std::string played;
  for (const Move move : game.moves()) {
    absl::StrAppend(&played, ToSan(position, move), " ");
    position.Play(move);
  }
  std::optional<Move> chosen;
  int total = 0;
  for (const auto& [popularity, moves] : kRepertoire) {
    if (moves.size() == played.size() || !absl::StartsWith(moves, played))
      continue;
    const absl::string_view rest = moves.substr(played.size());
    total += popularity;
    if (random.Unit() * total <= popularity)
      chosen = *ParseSan(position, rest.substr(0, rest.find(' ')));
  }
  return chosen;
}

double Naturalness(const Position& position, Move last_move, Move move) {
  const bool ending = Count(position.non_pawn_pieces(~position.turn())) <= 2;
  return Forcefulness(position, last_move, move) +
         (ending ? 0 : Orthodoxy(position, move));
}

}  // namespace basil
