#include "engine/search/bench.h"

#include <chrono>
#include <utility>

#include "engine/notation/fen.h"

namespace basil {

std::vector<Position> BenchPositions() {
  std::vector<Position> positions;
  for (const char* fen : {
#include "engine/search/bench_positions.inc"
       }) {
    positions.push_back(ParseFen(fen).value());
  }
  return positions;
}

BenchResult RunBench(
    std::shared_ptr<const Model> model, int depth,
    const std::function<void(const Position&, const SearchResult&)>& on_result,
    const SearchSignals& signals) {
  Searcher searcher(std::move(model));
  uint64_t nodes = 0;
  std::chrono::duration<double> elapsed{};
  for (const Position& position : BenchPositions()) {
    searcher.Clear();
    const auto start = std::chrono::steady_clock::now();
    const SearchResult result =
        searcher.Search(Game(position), {.depth = depth}, signals);
    elapsed += std::chrono::steady_clock::now() - start;
    nodes += result.nodes;
    if (signals.stop) break;
    on_result(position, result);
  }
  return {nodes,
          static_cast<uint64_t>(static_cast<double>(nodes) / elapsed.count())};
}

}  // namespace basil
