// The interface between the search and any evaluation.
//
// A Model is immutable and shared by all threads. It makes one Evaluator for
// each thread, which may keep caches and incremental state.

#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "engine/base/check.h"
#include "engine/board/position.h"

namespace basil {

// Scores are centipawns. Only endings known to be won reach kKnownWin.
inline constexpr int kKnownWin = 10'000;
inline constexpr int kMaxEvaluation = 25'000;

// Follows a search down and up its tree. Push and Pop only count the height,
// which tells an evaluator where a similar position was last seen. So a node
// that is never evaluated costs nothing.
class Evaluator {
 public:
  static constexpr int kMaxPushes = 255;

  virtual ~Evaluator() = default;

  // For a new search.
  void Reset() { height_ = 0; }
  // A pass moves no piece, and needs no Push.
  void Push() {
    BASIL_DCHECK(height_ < kMaxPushes);
    ++height_;
  }
  void Pop() { --height_; }

  // The score for the side to move. It depends on the position alone, and
  // ignores the move counters.
  virtual int Evaluate(const Position& position) = 0;

 protected:
  int height() const { return height_; }

 private:
  int height_ = 0;
};

// Why a position gets its score.
struct Explanation {
  struct Phases {
    int middlegame = 0;
    int endgame = 0;
  };
  struct Row {
    std::string group;
    std::string name;
    std::array<Phases, 2> sides;  // By Color, each from its own view.
    // False for an ingredient of another row or of a note, in units of its own.
    bool centipawns = true;
  };

  std::vector<Row> rows;
  // How the rows become the score, or what overrules them.
  std::vector<std::string> notes;
  int white_score = 0;
};

class Model {
 public:
  virtual ~Model() = default;

  // The kind of model, as the UCI option `Evaluator` names it.
  virtual std::string name() const = 0;
  // Tells models of one kind but different weights apart.
  virtual std::string fingerprint() const = 0;
  // One line for a person.
  virtual std::string description() const {
    return name() + ' ' + fingerprint();
  }

  // The model must outlive the evaluator.
  virtual std::unique_ptr<Evaluator> NewEvaluator() const = 0;
  virtual Explanation Explain(const Position& position) const = 0;
};

// Turns White's score into `color`'s, or back.
constexpr int ForSide(Color color, int score) {
  return color == kWhite ? score : -score;
}

}  // namespace basil
