#include "tools/review/explanation.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "tools/review/endings.h"
#include "tools/review/judgement.h"
#include "tools/review/line_facts.h"
#include "tools/review/motifs.h"
#include "tools/review/positional.h"
#include "tools/review/tactical.h"

namespace basil {
namespace {

// `score` is that of the side whose chance it is.
Claims MateBy(const Chance& chance, int score, int longest) {
  if (!IsWin(score) || MovesToMate(score) > longest || !chance.move())
    return {};
  const Combination& line = chance.line;
  const Position& end = line.end();
  const bool complete = end.InCheck() && CountLegalMoves(end) == 0;
  Claims claims = {
      {.kind = ClaimKind::kMate,
       .line = line.First(complete ? line.size() : chance.first + 1),
       .prize = {.mate_in = MovesToMate(score)}}};
  if (IsBackRankMate(end)) {
    claims.push_back({ClaimKind::kBackRank,
                      line.moves(),
                      {line.Name(end.king(end.turn()), line.size())}});
  }
  return claims;
}

Claims MateClaims(const Inquiry& inquiry, int longest) {
  Claims claims = MateBy(inquiry.allowed(), -inquiry.played_score(), longest);
  if (claims.empty())
    return MateBy(inquiry.missed(), inquiry.better_score(), longest);
  const std::optional<Line>& answer = inquiry.AnswerToPass();
  if (answer && IsWin(answer->score) && MovesToMate(answer->score) <= longest)
    claims.push_back({ClaimKind::kMateWasThreatened});
  return claims;
}

ClaimKind KindOfDraw(Ending ending) {
  switch (ending) {
    case Ending::kStalemate:
      return ClaimKind::kStalemate;
    case Ending::kInsufficientMaterial:
      return ClaimKind::kDeadPosition;
    case Ending::kFiftyMoves:
      return ClaimKind::kFiftyMoves;
    default:
      return ClaimKind::kRepetition;
  }
}

Claims DrawClaims(Game game, const Line& played) {
  constexpr int kDrawMargin = 5;
  if (std::abs(played.score) > kDrawMargin) return {};
  for (const Move move : played.moves) game.Play(move);
  if (const std::optional<Outcome> outcome = game.outcome())
    return {{KindOfDraw(outcome->ending), played.moves}};
  // The search ends a line at the first repetition.
  if (std::ranges::count(game.repeatable_keys(), game.position().key()) > 0)
    return {{ClaimKind::kRepetition, played.moves}};
  return {};
}

Claims ConsequenceClaims(const Inquiry& inquiry, const Claims& draw) {
  if (Claims claims = EndingClaims(inquiry); !claims.empty()) return claims;
  const MaterialClaims material = TacticalClaims(inquiry);
  if (material.sufficient && !material.claims.empty()) return material.claims;
  if (!draw.empty()) return draw;
  if (Claims claims = MateClaims(inquiry, kMaxPly); !claims.empty())
    return claims;
  if (!material.claims.empty()) {
    Claims claims = AttackClaims(inquiry);
    return claims.empty() ? material.claims : claims;
  }
  for (const auto find :
       {UnsoundSacrifice, MissingRecapture, InBetweenMove, PieceNotTaken}) {
    if (Claims claims = find(inquiry); !claims.empty()) return claims;
  }
  return PositionalClaims(inquiry);
}

// The two moves differ in nothing else, so their scores are the test.
std::optional<Claim> WrongPiece(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  const Move wrong = played.move(0);
  const Move right = inquiry.better().move(0);
  if (!played.Captures(0) || !inquiry.better().Captures(0) ||
      wrong.to() != right.to() || wrong.from() == right.from()) {
    return std::nullopt;
  }
  return {{ClaimKind::kWrongPiece,
           {wrong},
           {played.Name(wrong.from(), 0), played.Name(right.from(), 0)}}};
}

// For a capture by a pawn that another piece should have made.
Claims DoublesOwnPawns(const Inquiry& inquiry) {
  const Square square = inquiry.played().move(0).to();
  const auto is_doubled = [&](const Combination& line) {
    return line.Mover(0) == kPawn && !line.Recaptures(1) &&
           HasDoubledPawns(line.after(0), inquiry.mover(), FileOf(square));
  };
  if (!is_doubled(inquiry.played()) || is_doubled(inquiry.better())) return {};
  return {{ClaimKind::kDoublesOwnPawns,
           inquiry.played().First(1),
           {inquiry.played().Name(square, 1)}}};
}

// A search often puts off a capture that is there at once. If taking first
// refutes the move too, that is the line to tell.
Line PlainestRefutation(const Position& start, const Line& better,
                        const Line& played, const Prober& probe) {
  constexpr int kLeastGain = 2 * kSeeValue[kPawn];
  const Combination line(start, played.moves);
  if (line.size() < 2 || IsMate(played.score)) return played;
  const Position& after = line.after(0);
  for (const int ply : {3, 5}) {
    const Move capture = line.move(ply);
    if (!line.Captures(ply) || !IsLegal(after, capture) ||
        after.Victim(capture) != line.before(ply).Victim(capture) ||
        See(after, capture) < kLeastGain || See(after, line.move(1)) != 0) {
      continue;
    }
    const Line direct = LineThrough(line.move(0), probe(after, {capture}));
    const bool as_bad = 4 * LostChances(better.score, direct.score) >=
                        3 * LostChances(better.score, played.score);
    return as_bad ? direct : played;
  }
  return played;
}

}  // namespace

Claims ExplainMistake(const Game& game, const Line& better, const Line& played,
                      const Prober& probe) {
  // A longer mate is the result of a lost position, and seldom its cause.
  constexpr int kShortMate = 6;
  constexpr int kBetterPliesTold = 5;
  const Position& start = game.position();
  const Inquiry inquiry(
      start, better, PlainestRefutation(start, better, played, probe), probe);
  if (Claims mate = MateClaims(inquiry, kShortMate); !mate.empty()) return mate;
  Claims draw = DrawClaims(game, played);
  if (!draw.empty() && played.moves.size() <= 2) return draw;

  Claims claims = ConsequenceClaims(inquiry, draw);
  if (const std::optional<Claim> wrong = WrongPiece(inquiry)) {
    if (claims.empty()) claims = DoublesOwnPawns(inquiry);
    claims.insert(claims.begin(), *wrong);
  }
  if (!claims.empty()) return claims;
  return {{ClaimKind::kBetterLine, inquiry.better().First(kBetterPliesTold)}};
}

}  // namespace basil
