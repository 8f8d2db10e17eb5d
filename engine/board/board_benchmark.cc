#include "benchmark/benchmark.h"
#include "engine/board/movegen.h"
#include "engine/board/perft.h"
#include "engine/board/see.h"
#include "engine/notation/testing.h"

namespace basil {
namespace {

// Times one call of `work` on each of many positions, and a legal move there.
template <typename Work>
void OverMoves(benchmark::State& state, Work work) {
  std::vector<std::pair<Position, Move>> cases;
  Random random(1);
  for (const Position& position : RandomPositions(1000)) {
    const MoveList moves = LegalMoves(position);
    if (moves.empty()) continue;
    cases.emplace_back(position, moves[random.Below(moves.size())]);
  }
  while (state.KeepRunningBatch(std::ssize(cases))) {
    for (const auto& [position, move] : cases) {
      auto result = work(position, move);
      benchmark::DoNotOptimize(result);
    }
  }
}

void ListLegalMoves(benchmark::State& state) {
  OverMoves(state, [](const Position& at, Move) { return LegalMoves(at); });
}
BENCHMARK(ListLegalMoves);

void ListNoisyMoves(benchmark::State& state) {
  OverMoves(state, [](const Position& at, Move) {
    MoveList moves;
    AddNoisyMoves(at, moves);
    return moves;
  });
}
BENCHMARK(ListNoisyMoves);

void MakeMove(benchmark::State& state) {
  OverMoves(state,
            [](const Position& at, Move move) { return at.After(move); });
}
BENCHMARK(MakeMove);

void StaticExchange(benchmark::State& state) {
  OverMoves(state, [](const Position& at, Move move) {
    return SeeAtLeast(at, move, 0);
  });
}
BENCHMARK(StaticExchange);

void PerftLeaves(benchmark::State& state) {
  int64_t leaves = 0;
  while (state.KeepRunning()) {
    leaves += static_cast<int64_t>(Perft(Position::Start(), 5));
  }
  state.SetItemsProcessed(leaves);
}
BENCHMARK(PerftLeaves);

}  // namespace
}  // namespace basil

BENCHMARK_MAIN();
