#include "benchmark/benchmark.h"
#include "engine/base/random.h"
#include "engine/search/table.h"

namespace basil {
namespace {

// The argument is the table's size in megabytes.
void ProbeThenStore(benchmark::State& state) {
  Table table(static_cast<int>(state.range(0)));
  Random random(1);
  while (state.KeepRunning()) {
    const Key key = random.Next();
    TableEntry entry = table.Probe(key, 0);
    entry.depth = static_cast<int>(key >> 20 & 15);
    table.Store(key, 0, entry);
  }
}
BENCHMARK(ProbeThenStore)->Arg(1)->Arg(16)->Arg(256);

}  // namespace
}  // namespace basil

BENCHMARK_MAIN();
