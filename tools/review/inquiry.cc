#include "tools/review/inquiry.h"

#include <algorithm>
#include <utility>

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "tools/review/judgement.h"

namespace basil {
namespace {

// Further on, a short search's line is not to be trusted.
constexpr size_t kTrustedPlies = 6;
// Nor can it rank two moves whose scores are this close.
constexpr int kAsGood = 50;

std::span<const Move> TrustedMoves(const Line& line) {
  return std::span(line.moves)
      .first(std::min(line.moves.size(), kTrustedPlies));
}

int WorthOfBest(const Prize& prize) {
  for (const PieceType type : {kQueen, kRook, kBishop, kKnight}) {
    if (prize.pieces[type] > 0) return kSeeValue[type];
  }
  return kSeeValue[kPawn];
}

}  // namespace

Line LineThrough(Move move, const Line& reply) {
  Line line = {.moves = reply.moves, .score = -reply.score};
  line.moves.insert(line.moves.begin(), move);
  line.moves.resize(std::min(line.moves.size(), kLinePlies));
  if (IsMate(line.score)) line.score += line.score > 0 ? -1 : 1;
  return line;
}

std::vector<Move> MovesOtherThan(const Position& position, Move move) {
  std::vector<Move> others;
  for (const Move other : LegalMoves(position)) {
    if (other != move) others.push_back(other);
  }
  return others;
}

Inquiry::Inquiry(const Position& start, const Line& better, const Line& played,
                 Prober probe)
    : better_(start, better.moves),
      played_(start, played.moves),
      better_score_(better.score),
      played_score_(played.score),
      probe_(std::move(probe)) {}

int Inquiry::ScoreOf(const Position& position,
                     std::vector<Move> candidates) const {
  const int score = probe_(position, std::move(candidates)).score;
  return position.turn() == mover() ? score : -score;
}

bool Inquiry::Recovers(int score) const {
  return 2 * WinningChances(score) >
         WinningChances(better_score_) + WinningChances(played_score_);
}

const std::optional<Line>& Inquiry::AnswerToPass() const {
  if (!answer_to_pass_ && !start().InCheck()) {
    Position passed = start();
    passed.Pass();
    answer_to_pass_ = probe_(passed, {});
  }
  return answer_to_pass_;
}

bool Inquiry::MoveDidHarm() const {
  const std::optional<Line>& answer = AnswerToPass();
  return answer && Recovers(-answer->score);
}

bool Inquiry::ReplyWasThreatened(int gain) const {
  if (start().InCheck()) return false;
  Position passed = start();
  passed.Pass();
  const Move reply = played_.move(1);
  if (!IsLegal(passed, reply) ||
      passed.Victim(reply) != played_.after(0).Victim(reply)) {
    return false;
  }
  const Line line = probe_(passed, {reply});
  if (IsWin(line.score)) return true;
  const std::optional<Haul> haul = FindHaul(passed, line.moves, ~mover());
  return !Recovers(-line.score) && haul &&
         haul->gain >= gain - kSeeValue[kPawn];
}

bool Inquiry::ReplyWinsAnyway(int gain) const {
  const Position& position = better_.after(0);
  const Move reply = played_.move(1);
  if (!reply || !IsLegal(position, reply)) return false;
  const Line line = probe_(position, {reply});
  return -line.score <= better_score_ + kAsGood &&
         SettledGain(position, line.moves, ~mover()) >= gain;
}

bool Inquiry::HingesOnFirstMove(const Chance& chance) const {
  std::optional<bool>& hinges = hinges_[chance.first];
  if (!hinges) {
    const Position& position = chance.line.before(chance.first);
    std::vector<Move> others = MovesOtherThan(position, chance.move());
    hinges = others.empty() ||
             Recovers(ScoreOf(position, std::move(others))) != chance.missed();
  }
  return *hinges;
}

bool Inquiry::CanAvoidLoss(const Position& from, std::vector<Move> moves,
                           const Line& defence, Color winner) const {
  if (defence.moves.empty()) return false;
  const Position position = Combination(from, moves).end();
  std::vector<Move> others = MovesOtherThan(position, defence.moves.front());
  if (others.empty()) return false;
  const Line other = probe_(position, std::move(others));
  for (const Move move : TrustedMoves(other)) moves.push_back(move);
  return other.score >= defence.score - kAsGood &&
         SettledGain(from, moves, winner) <= 0;
}

std::optional<Haul> Inquiry::Confirmed(const Position& from, Haul haul,
                                       Color winner) const {
  constexpr size_t kMostPliesTakenOnTrust = 4;
  const int first = from.turn() == winner ? 0 : 1;
  const Combination line(from, haul.moves);
  const bool forcing = line.Captures(first) || line.Checks(first);
  if (haul.moves.size() <= (forcing ? kMostPliesTakenOnTrust : 2)) return haul;
  std::vector<Move> moves = line.First(first + 1);
  const Line defence = probe_(Combination(from, moves).end(), {});
  if (IsLoss(defence.score)) return haul;
  if (haul.gain <= kSeeValue[kPawn] &&
      CanAvoidLoss(from, moves, defence, winner)) {
    return std::nullopt;
  }
  moves.insert(moves.end(), defence.moves.begin(), defence.moves.end());
  if (3 * SettledGain(from, moves, winner) < 2 * haul.gain) return std::nullopt;
  const std::optional<Haul> other = FindHaul(from, moves, winner);
  if (other && WorthOfBest(other->prize) != WorthOfBest(haul.prize))
    haul.prize = {};
  return haul;
}

std::optional<Haul> Inquiry::KeptHaul(const Position& from,
                                      std::span<const Move> moves,
                                      Color winner) const {
  std::optional<Haul> haul = FindHaul(from, moves, winner);
  if (haul) haul = Confirmed(from, *haul, winner);
  if (!haul) return std::nullopt;
  const Line sequel = probe_(haul->end, {});
  if (IsWin(haul->end.turn() == winner ? sequel.score : -sequel.score))
    return haul;
  const int kept =
      haul->gain + SettledGain(haul->end, TrustedMoves(sequel), winner);
  if (2 * kept >= haul->gain) return haul;
  // Some of it goes back, so only the rest may be claimed.
  for (const Move move : TrustedMoves(sequel)) haul->moves.push_back(move);
  return FindHaul(from, haul->moves, winner);
}

std::optional<Threat> Inquiry::ThreatIn(Position position) const {
  constexpr int kLongestThreatenedMate = 3;
  constexpr size_t kMostPlies = 4;
  if (position.InCheck()) return std::nullopt;
  position.Pass();
  const Line line = probe_(position, {});
  if (line.moves.empty()) return std::nullopt;
  const Move move = line.moves.front();
  const int see = See(position, move);
  if (IsWin(line.score) && MovesToMate(line.score) <= kLongestThreatenedMate)
    return {{move, {.mate_in = MovesToMate(line.score)}, see}};
  const std::optional<Haul> haul =
      FindHaul(position, TrustedMoves(line), position.turn());
  if (!haul || haul->moves.size() > kMostPlies) return std::nullopt;
  // Any quiet move may precede a pawn's fall, and so is no threat.
  if (!position.IsNoisy(move) && haul->gain <= kSeeValue[kPawn])
    return std::nullopt;
  // What falls after a plain capture is no part of the threat.
  const std::optional<Haul> at_once =
      FindHaul(position, {&move, 1}, position.turn());
  return {{move,
           at_once && position.IsCapture(move) ? at_once->prize : haul->prize,
           see}};
}

const std::optional<Threat>& Inquiry::ThreatAfter(const Chance& chance) const {
  std::optional<std::optional<Threat>>& threat = threats_[chance.first];
  if (!threat) threat.emplace(ThreatIn(chance.line.after(chance.first)));
  return *threat;
}

std::optional<Move> Inquiry::SecondThreatIn(Position position,
                                            Move first) const {
  position.Pass();
  std::vector<Move> captures;
  for (const Move move : LegalMoves(position)) {
    if (move.to() != first.to() && position.IsNoisy(move) &&
        See(position, move) > 0) {
      captures.push_back(move);
    }
  }
  if (captures.empty()) return std::nullopt;
  const Line line = probe_(position, std::move(captures));
  const int score = position.turn() == mover() ? line.score : -line.score;
  if (line.moves.empty() || Recovers(score) != (position.turn() == mover()) ||
      !FindHaul(position, TrustedMoves(line), position.turn())) {
    return std::nullopt;
  }
  return line.moves.front();
}

}  // namespace basil
