#include "tools/book/tally.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "engine/book/polyglot.h"

namespace basil {

void MoveTally::Add(const Position& start, std::span<const Move> moves,
                    std::optional<Result> result) {
  const int white_points = static_cast<int>(result.value_or(Result::kDraw));
  Game game(start);
  for (const Move move : moves) {
    // A game that comes back to a position does not get a second vote.
    const Position& position = game.position();
    if (std::ranges::count(game.repeatable_keys(), position.key()) == 0) {
      Count& count = counts_[{PolyglotKey(game), PolyglotMove(move)}];
      ++count.games;
      count.half_points +=
          position.turn() == kWhite ? white_points : 2 - white_points;
    }
    game.Play(move);
  }
}

std::string MoveTally::ToBook(int min_games) const {
  // Keys rise, and within a key the points fall.
  std::vector<std::tuple<uint64_t, int64_t, uint16_t>> rows;
  for (const auto& [played, count] : counts_) {
    if (count.games < min_games || count.half_points == 0) continue;
    rows.emplace_back(played.first, -count.half_points, played.second);
  }
  std::ranges::sort(rows);

  std::string bytes;
  std::optional<uint64_t> previous_key;
  int64_t heaviest = 0;
  for (const auto& [key, negated_points, move] : rows) {
    const int64_t points = -negated_points;
    if (std::exchange(previous_key, key) != key) heaviest = points;
    // A position's weights shrink together to fit in 16 bits.
    const int64_t weight =
        std::clamp<int64_t>(points * UINT16_MAX / heaviest, 1, points);
    bytes += PolyglotEntry{key, move, static_cast<uint16_t>(weight)}.ToBytes();
  }
  return bytes;
}

}  // namespace basil
