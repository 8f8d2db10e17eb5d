#include "tools/review/material.h"

#include <algorithm>
#include <array>

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "tools/review/combination.h"

namespace basil {
namespace {

// A pawn that falls at the end of a long line is an accident of that line.
constexpr size_t kMostPliesToWinPawns = 5;
constexpr size_t kMostPliesToWinAPiece = 9;

struct SettledLine {
  int Gain(Color side) const {
    int gain = 0;
    for (int type = kPawn; type <= kQueen; ++type) {
      gain += (captures[side][type] - captures[~side][type]) * kSeeValue[type] +
              (promotions[side][type] - promotions[~side][type]) *
                  (kSeeValue[type] - kSeeValue[kPawn]);
    }
    return gain;
  }

  std::vector<Move> moves;
  Position end;
  // By the side that captured or promoted, then by PieceType.
  std::array<std::array<int, kKing>, 2> captures = {};
  std::array<std::array<int, kKing>, 2> promotions = {};
};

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

SettledLine Settle(const Position& start, std::span<const Move> moves) {
  SettledLine line = {.moves = {}, .end = start};
  for (const Move move : moves) Extend(line, move);
  return WithCaptures(line);
}

bool WinsByPromotion(const SettledLine& line, Color winner) {
  return line.promotions[winner][kQueen] - line.captures[~winner][kQueen] >
         std::max(
             line.promotions[~winner][kQueen] - line.captures[winner][kQueen],
             0);
}

// Even trades cancel out.
Prize PrizeOf(const SettledLine& line, Color winner) {
  std::array<int, kKing> won;
  for (int type = kPawn; type <= kQueen; ++type) {
    won[type] = line.captures[winner][type] - line.captures[~winner][type];
  }
  // A pawn that promotes and is taken costs only a pawn.
  for (int type = kKnight; type <= kQueen; ++type) {
    const int promoted =
        line.promotions[winner][type] - line.promotions[~winner][type];
    won[type] += promoted;
    won[kPawn] -= promoted;
  }
  while (won[kKnight] * won[kBishop] < 0) {
    const int step = won[kKnight] > 0 ? 1 : -1;
    won[kKnight] -= step;
    won[kBishop] += step;
  }
  return {.pieces = won, .new_queen = WinsByPromotion(line, winner)};
}

// Whether the fight that the move at `ply` is part of goes on after it.
bool FightGoesOn(const Combination& line, int ply) {
  for (int next = ply + 1, last = ply + 2; next <= last && next < line.size();
       ++next) {
    const Position& position = line.before(next);
    const Move move = line.move(next);
    if (position.IsNoisy(move) &&
        (position.Victim(move) != kPawn || move.to() == line.move(ply).to())) {
      return true;
    }
    if (next == last - 1 && line.after(next).InCheck() && next % 2 != ply % 2)
      last += 2;
  }
  return false;
}

// The first of `stages`, one after each ply of `line`, at which `winner` is
// `enough` ahead for good. What is taken after that is no part of the tactic.
const SettledLine& StageWhenWon(const Combination& line,
                                const std::vector<SettledLine>& stages,
                                Color winner, int enough) {
  const int in_the_end = stages.back().Gain(winner);
  int won = 0;
  for (; won + 1 < line.size(); ++won) {
    const int gain = stages[won].Gain(winner);
    const int returned = gain >= kSeeValue[kKnight] ? kSeeValue[kPawn] : 0;
    if (gain >= enough && gain <= in_the_end + returned &&
        !line.Captures(won + 1) &&
        ((won == 1 && line.Recaptures(won)) || !FightGoesOn(line, won))) {
      break;
    }
  }
  // The fight may have ended in even trades, which need not be shown.
  for (int ply = 0; ply < won; ++ply) {
    if (!line.Captures(ply + 1) &&
        PrizeOf(stages[ply], winner) == PrizeOf(stages[won], winner)) {
      return stages[ply];
    }
  }
  return stages[won];
}

}  // namespace

int SettledGain(const Position& start, std::span<const Move> moves,
                Color side) {
  return Settle(start, moves).Gain(side);
}

int MaterialLead(const Position& position, Color side) {
  int lead = 0;
  for (const PieceType type : {kPawn, kKnight, kBishop, kRook, kQueen}) {
    lead += kSeeValue[type] * (Count(position.pieces(side, type)) -
                               Count(position.pieces(~side, type)));
  }
  return lead;
}

std::optional<Haul> FindHaul(const Position& start, std::span<const Move> moves,
                             Color winner) {
  const SettledLine whole = Settle(start, moves);
  const int in_the_end = whole.Gain(winner);
  if (in_the_end <= 0) return std::nullopt;
  std::vector<SettledLine> stages;
  SettledLine part = {.moves = {}, .end = start};
  for (const Move move : whole.moves) {
    Extend(part, move);
    stages.push_back(part);
  }
  const Combination line(start, whole.moves);
  for (const int enough : {std::min(in_the_end, 2 * kSeeValue[kPawn]), 1}) {
    const SettledLine& won = StageWhenWon(line, stages, winner, enough);
    const Prize prize = PrizeOf(won, winner);
    const bool only_pawns =
        won.Gain(winner) == prize.pieces[kPawn] * kSeeValue[kPawn];
    if (won.moves.size() <=
        (only_pawns ? kMostPliesToWinPawns : kMostPliesToWinAPiece))
      return {{won.moves, won.end, won.Gain(winner), prize}};
  }
  return std::nullopt;
}

}  // namespace basil
