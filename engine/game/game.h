// A start position, the moves played from it, and how the rules end it.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/board/position.h"

namespace basil {

// Its value is White's score in half points.
enum class Result : uint8_t { kBlackWins, kDraw, kWhiteWins };

constexpr Result WinFor(Color color) {
  return color == kWhite ? Result::kWhiteWins : Result::kBlackWins;
}

constexpr int HalfPoints(Result result, Color color = kWhite) {
  const int white = static_cast<int>(result);
  return color == kWhite ? white : 2 - white;
}

enum class Ending : uint8_t {
  kCheckmate,
  kStalemate,
  kInsufficientMaterial,
  kFiftyMoves,
  kRepetition,
  // The rules know only those above.
  kAdjudicatedWin,
  kAdjudicatedDraw,
  kTablebase,
  // The faults, which lose the game, apart from a time loss to a side that
  // cannot mate.
  kTimeLoss,
  kIllegalMove,
  kCrash,
  kHang,
};
inline constexpr int kEndingCount = 12;

constexpr bool IsFault(Ending ending) { return ending >= Ending::kTimeLoss; }

// Such as "fifty moves".
const char* EndingName(Ending ending);

struct Outcome {
  Result result;
  Ending ending;
};

// Whether any series of moves could let `color` mate, judged by material alone.
// Otherwise the opponent's flag fall is a draw.
bool HasMatingMaterial(const Position& position, Color color);

class Game {
 public:
  explicit Game(const Position& start = Position::Start())
      : start_(start), position_(start) {}

  // `move` must be legal. Play may go on past a draw that nobody claimed.
  void Play(Move move);

  const Position& start() const { return start_; }
  const Position& position() const { return position_; }
  const std::vector<Move>& moves() const { return moves_; }

  // Keys of the earlier positions that could still recur, oldest first.
  std::span<const Key> repeatable_keys() const { return repeatable_keys_; }

  // Threefold repetition and fifty moves end the game without a claim.
  std::optional<Outcome> outcome() const;

 private:
  Position start_;
  Position position_;
  std::vector<Move> moves_;
  std::vector<Key> repeatable_keys_;
};

}  // namespace basil
