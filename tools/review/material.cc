#include "tools/review/material.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <span>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

using PieceCounts = std::array<int, kKing>;

constexpr std::array kPieceNames = {"pawn", "knight", "bishop",
                                    "rook", "queen",  "king"};

Move BestWinningCapture(const Position& position) {
  Move best = kNoMove;
  int best_yield = 0;
  for (const Move move : LegalMoves(position)) {
    const int yield = position.IsNoisy(move) ? See(position, move) : 0;
    if (yield > best_yield) {
      best = move;
      best_yield = yield;
    }
  }
  return best;
}

void Extend(SettledLine& line, Move move) {
  const Color mover = line.end.turn();
  if (line.end.IsCapture(move)) ++line.captures[mover][line.end.Victim(move)];
  if (move.kind() == Move::kPromotion)
    ++line.promotions[mover][move.promotion()];
  line.moves.push_back(move);
  line.end.Play(move);
}

// Either side may decline: nobody takes a bishop while their queen hangs.
SettledLine WithCaptures(const SettledLine& line) {
  const Move capture = BestWinningCapture(line.end);
  if (!capture) return line;
  SettledLine longer = line;
  Extend(longer, capture);
  longer = WithCaptures(longer);
  const Color mover = line.end.turn();
  return longer.Gain(mover) > line.Gain(mover) ? longer : line;
}

// Such as "a rook and two pawns".
std::string ListPieces(const PieceCounts& counts) {
  constexpr std::array kNumbers = {"a", "two", "three", "four", "many"};
  std::vector<std::string> parts;
  for (int type = kQueen; type >= kPawn; --type) {
    if (counts[type] <= 0) continue;
    parts.push_back(absl::StrCat(kNumbers[std::min(counts[type], 5) - 1], " ",
                                 kPieceNames[type],
                                 counts[type] > 1 ? "s" : ""));
  }
  return absl::StrJoin(parts, " and ");
}

// What `winner` nets, such as "a queen for a rook". Even trades go unsaid.
std::string Spoils(const SettledLine& line, Color winner) {
  PieceCounts won;
  PieceCounts given;
  for (int type = kPawn; type <= kQueen; ++type) {
    won[type] = line.captures[winner][type] - line.captures[~winner][type];
  }
  while (won[kKnight] * won[kBishop] < 0) {
    const int step = won[kKnight] > 0 ? 1 : -1;
    won[kKnight] -= step;
    won[kBishop] += step;
  }
  if (won == PieceCounts{0, -1, 0, 1, 0} ||
      won == PieceCounts{0, 0, -1, 1, 0}) {
    return "the exchange";
  }
  std::ranges::transform(won, given.begin(), std::negate());
  const std::string prize = ListPieces(won);
  const std::string price = ListPieces(given);
  if (prize.empty()) return "material";
  return price.empty() ? prize : absl::StrCat(prize, " for ", price);
}

bool WinsByPromotion(const SettledLine& line, Color winner) {
  return line.promotions[winner][kQueen] > line.promotions[~winner][kQueen];
}

// Whether the first move attacks two pieces worth taking, and the same piece
// takes one of them next.
bool StartsWithFork(const Position& position, std::span<const Move> moves) {
  if (moves.size() < 3 || moves[2].from() != moves[0].to()) return false;
  const Position forked = position.After(moves[0]);
  const Square fork = moves[0].to();
  const Color victim = forked.turn();
  int targets = 0;
  bool takes_one = false;
  for (const Square square :
       Squares(forked.pieces(victim) & ~forked.pieces(kPawn))) {
    const Bitboard attackers = forked.AttackersOf(square, forked.occupied());
    if (!(attackers >> fork & 1)) continue;
    const PieceType type = TypeOf(forked.at(square));
    targets += type == kKing || !(attackers & forked.pieces(victim)) ||
               kSeeValue[type] > kSeeValue[TypeOf(forked.at(fork))];
    takes_one |= square == moves[2].to();
  }
  return targets >= 2 && takes_one;
}

// The first move of a line that wins material, as "Nc7+" or "the fork Nc7+".
std::string Blow(const Position& position, std::span<const Move> moves) {
  return absl::StrCat(StartsWithFork(position, moves) ? "the fork " : "",
                      ToSan(position, moves.front()));
}

// The mover ends up behind, so the line has a reply.
std::string LossWords(const Position& start, const SettledLine& played) {
  const Color winner = ~start.turn();
  const Position position = start.After(played.moves[0]);
  const Move reply = played.moves[1];
  const PieceType victim = position.Victim(reply);
  const int value = kSeeValue[victim];
  const bool hangs = value > 0 && reply.kind() != Move::kEnPassant &&
                     !start.IsCapture(played.moves[0]) &&
                     See(position, reply) == value &&
                     std::abs(played.Gain(winner) - value) < value;
  if (hangs) {
    return absl::StrCat("Leaves the ", kPieceNames[victim], " on ",
                        SquareName(reply.to()),
                        " hanging: ", ToSan(position, reply), " takes it.");
  }
  return absl::StrCat(
      WinsByPromotion(played, winner) ? "Lets a pawn promote"
                                      : "Loses " + Spoils(played, winner),
      " after ", Blow(position, std::span(played.moves).subspan(1)), ".");
}

std::string MissWords(const Position& start, const SettledLine& better) {
  return absl::StrCat("Misses ", Blow(start, better.moves), ", which ",
                      WinsByPromotion(better, start.turn())
                          ? "promotes a pawn"
                          : "wins " + Spoils(better, start.turn()),
                      ".");
}

}  // namespace

int SettledLine::Gain(Color side) const {
  int gain = 0;
  for (int type = kPawn; type <= kQueen; ++type) {
    gain += (captures[side][type] - captures[~side][type]) * kSeeValue[type] +
            (promotions[side][type] - promotions[~side][type]) *
                (kSeeValue[type] - kSeeValue[kPawn]);
  }
  return gain;
}

SettledLine Settle(const Position& start, const std::vector<Move>& moves) {
  SettledLine line = {.moves = {}, .end = start};
  for (const Move move : moves) Extend(line, move);
  return WithCaptures(line);
}

std::optional<Reason> MaterialReason(const Position& start,
                                     const SettledLine& better,
                                     const SettledLine& played,
                                     int score_loss) {
  // A pawn is not why a game was lost, but a piece is reason enough.
  constexpr int kLossExplainedPerUnit = 4;
  const int missed = better.Gain(start.turn());
  const int lost = -played.Gain(start.turn());
  const int difference = missed + lost;
  if (difference < std::clamp(score_loss / kLossExplainedPerUnit,
                              kSeeValue[kPawn], kSeeValue[kKnight])) {
    return std::nullopt;
  }
  if (lost >= missed) return {{Cause::kMaterialLost, LossWords(start, played)}};
  return {{Cause::kMaterialMissed, MissWords(start, better)}};
}

}  // namespace basil
