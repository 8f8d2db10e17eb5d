#include "tools/review/material.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <span>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "tools/review/motifs.h"

namespace basil {
namespace {

using PieceCounts = std::array<int, kKing>;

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
  return ListInWords(parts);
}

// What `winner` nets, such as "a queen for a rook". Even trades go unsaid.
std::string Spoils(const SettledLine& line, Color winner) {
  PieceCounts won;
  PieceCounts given;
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
  return line.promotions[winner][kQueen] - line.captures[~winner][kQueen] >
         std::max(
             line.promotions[~winner][kQueen] - line.captures[winner][kQueen],
             0);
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

// The start of `line`, up to where `winner` has won what it then keeps. What is
// taken after that is no part of the tactic.
SettledLine UntilWon(const Position& start, const SettledLine& line,
                     Color winner) {
  const int in_the_end = line.Gain(winner);
  const int enough = std::clamp(in_the_end, 1, 2 * kSeeValue[kPawn]);
  const Combination whole(start, line.moves);
  SettledLine part = {.moves = {}, .end = start};
  for (int ply = 0; ply < whole.size(); ++ply) {
    Extend(part, whole.move(ply));
    const int gain = part.Gain(winner);
    const int returned = gain >= kSeeValue[kKnight] ? kSeeValue[kPawn] : 0;
    if (gain >= enough && gain <= in_the_end + returned &&
        !FightGoesOn(whole, ply)) {
      break;
    }
  }
  return part;
}

std::optional<Motif> PromotionIn(const Combination& line) {
  for (int ply = 2; ply < line.size(); ply += 2) {
    if (line.move(ply).kind() != Move::kPromotion) continue;
    return {
        {0, absl::StrCat("leaves no way to stop ",
                         line.OriginOf(ply) == line.move(0).from()
                             ? PieceOn(line.after(0), line.move(0).to())
                             : PieceOn(line.before(0), line.OriginOf(ply)))}};
  }
  return std::nullopt;
}

// Such as "after Rxe8+ Kxe8, Nc7+ forks the king on e8 and the rook on a8".
// `opener` stands for the first move. Empty if no tactic has a name.
std::string TacticWords(const Combination& line, absl::string_view opener) {
  constexpr size_t kMostMotifs = 3;
  std::vector<Motif> motifs = FindMotifs(line);
  if (const auto promotion = PromotionIn(line); promotion && motifs.empty())
    motifs.push_back(*promotion);
  motifs.resize(std::min(motifs.size(), kMostMotifs));

  std::string words;
  int told = 0;  // The plies that the words have covered.
  for (const auto& [ply, deed] : motifs) {
    if (ply < told) {
      absl::StrAppend(&words, ", and ", deed);
      continue;
    }
    if (told > 0) words += "; ";
    if (ply > told)
      absl::StrAppend(&words, "after ", line.San(told, ply), ", ");
    absl::StrAppend(&words, ply == 0 ? std::string(opener) : line.San(ply), " ",
                    deed);
    told = ply + 1;
  }
  return words;
}

// The mover ends up behind, so the line has a reply.
std::string LossWords(const Position& start, const SettledLine& whole) {
  const Color winner = ~start.turn();
  const SettledLine played = UntilWon(start, whole, winner);
  const Combination refutation(start.After(played.moves[0]),
                               std::span(played.moves).subspan(1));
  const std::string loss = WinsByPromotion(played, winner)
                               ? "Lets a pawn promote"
                               : "Loses " + Spoils(played, winner);
  const std::string tactic = TacticWords(refutation, refutation.San(0));
  if (!tactic.empty()) return absl::StrCat(loss, ": ", tactic, ".");

  const Position& position = refutation.before(0);
  const Move reply = refutation.move(0);
  const int value = kSeeValue[position.Victim(reply)];
  const bool hangs = value > 0 && reply.kind() != Move::kEnPassant &&
                     !start.IsCapture(played.moves[0]) &&
                     See(position, reply) == value &&
                     std::abs(played.Gain(winner) - value) < value;
  if (!hangs) return absl::StrCat(loss, " after ", refutation.San(0), ".");
  return absl::StrCat("Leaves ", PieceOn(position, reply.to()),
                      " hanging: ", refutation.San(0), " takes it.");
}

// For a capture whose gain the opponent wins back by a tactic. Else empty.
std::string WinBackWords(const Position& start, const SettledLine& played) {
  const Position after = start.After(played.moves[0]);
  const SettledLine reply =
      Settle(after, {played.moves.begin() + 1, played.moves.end()});
  if (reply.Gain(after.turn()) < 2 * kSeeValue[kPawn]) return "";
  const SettledLine won = UntilWon(after, reply, after.turn());
  const Combination line(after, won.moves);
  const std::string tactic = TacticWords(line, line.San(0));
  if (tactic.empty()) return "";
  return absl::StrCat("Gives back ", Spoils(won, after.turn()), ": ", tactic,
                      ".");
}

std::string MissWords(const Position& start, const SettledLine& whole) {
  const SettledLine better = UntilWon(start, whole, start.turn());
  const Combination line(start, better.moves);
  const std::string tactic = TacticWords(line, "it");
  return absl::StrCat("Misses ", line.San(0), ", which ",
                      WinsByPromotion(better, start.turn())
                          ? "promotes a pawn"
                          : "wins " + Spoils(better, start.turn()),
                      tactic.empty() ? "" : ": ", tactic, ".");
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
  if (lost >= std::min(missed, 2 * kSeeValue[kPawn]) && lost > 0)
    return {{Cause::kMaterialLost, LossWords(start, played)}};
  if (std::string words = WinBackWords(start, played); !words.empty())
    return {{Cause::kMaterialLost, std::move(words)}};
  return {{Cause::kMaterialMissed, MissWords(start, better)}};
}

}  // namespace basil
