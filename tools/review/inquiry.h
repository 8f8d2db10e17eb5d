// A mistake's two lines, and the searches that test what is claimed of them.

#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/searcher.h"
#include "tools/review/combination.h"
#include "tools/review/material.h"

namespace basil {

// Searches a position, and scores it for its mover. Only `candidates` are tried
// there, unless there are none.
using Prober =
    std::function<Line(const Position&, std::vector<Move> candidates)>;

// Lines are kept, shown and compared up to this length.
inline constexpr size_t kLinePlies = 10;

// `move` and then `reply`, scored for the side that plays `move`.
Line LineThrough(Move move, const Line& reply);

std::vector<Move> MovesOtherThan(const Position& position, Move move);

struct Threat {
  Move move;
  Prize prize;
  int see;  // What the move gains on its own square.
};

// A line in which one side profits: the opponent's from the reply to the played
// move, or the mover's from the better move.
struct Chance {
  bool missed() const { return first == 0; }
  Color side() const { return line.before(first).turn(); }
  Move move() const { return line.move(first); }

  const Combination& line;
  const Combination& other;  // The line in which the chance should not come.
  int first;
};

class Inquiry {
 public:
  // Both lines start in `start` and are scored for its mover.
  Inquiry(const Position& start, const Line& better, const Line& played,
          Prober probe);

  const Position& start() const { return played_.before(0); }
  Color mover() const { return start().turn(); }
  const Combination& better() const { return better_; }
  const Combination& played() const { return played_; }
  int better_score() const { return better_score_; }
  int played_score() const { return played_score_; }
  Chance allowed() const { return {played_, better_, 1}; }
  Chance missed() const { return {better_, played_, 0}; }

  // For the side whose chance it is.
  int ScoreAfter(const Chance& chance) const {
    return chance.missed() ? better_score_ : -played_score_;
  }

  // For the side that made the mistake.
  int ScoreOf(const Position& position,
              std::vector<Move> candidates = {}) const;
  // Whether that side's `score` is nearer the better move's than the played's.
  bool Recovers(int score) const;

  // What the opponent would do after a pass. Nothing for a mover in check.
  const std::optional<Line>& AnswerToPass() const;
  // Whether a pass would have been far better than the move.
  bool MoveDidHarm() const;
  // Whether the reply would have won about `gain` after a pass too.
  bool ReplyWasThreatened(int gain) const;
  // Whether it would after the better move, and at no cost in the score.
  bool ReplyWinsAnyway(int gain) const;
  // Whether the chance is gone if its side may not play its first move.
  bool HingesOnFirstMove(const Chance& chance) const;

  // The haul of `moves`, as far as a search from its end lets `winner` keep it.
  std::optional<Haul> KeptHaul(const Position& from,
                               std::span<const Move> moves, Color winner) const;
  // The mate or material that a pass in `position` would cost.
  std::optional<Threat> ThreatIn(Position position) const;
  const std::optional<Threat>& ThreatAfter(const Chance& chance) const;
  // A capture elsewhere that would win material too.
  std::optional<Move> SecondThreatIn(Position position, Move first) const;

 private:
  // Whether another answer to `moves` is as good as `defence`, and gives
  // `winner` no material.
  bool CanAvoidLoss(const Position& from, std::vector<Move> moves,
                    const Line& defence, Color winner) const;
  // A long or quiet line may lose material by choice, so the defence is
  // searched afresh. If that gives up another piece, no prize is named.
  std::optional<Haul> Confirmed(const Position& from, Haul haul,
                                Color winner) const;

  Combination better_;
  Combination played_;
  int better_score_;
  int played_score_;
  Prober probe_;
  // Several claims rest on these, which are searched for once.
  mutable std::optional<Line> answer_to_pass_;
  // These two are by Chance::first.
  mutable std::array<std::optional<bool>, 2> hinges_;
  mutable std::array<std::optional<std::optional<Threat>>, 2> threats_;
};

}  // namespace basil
