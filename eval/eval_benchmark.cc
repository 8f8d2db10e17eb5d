// Nanoseconds a position for each module, both sides together, and for whole
// evaluators. The positions are every one along the bench's principal
// variations, in order, so a network is updated by one move for most of them.
// Network files named on the command line are timed too.

#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "benchmark/benchmark.h"
#include "engine/io/file.h"
#include "engine/search/bench.h"
#include "eval/endgame/known_endings.h"
#include "eval/handcrafted/formula.h"
#include "eval/handcrafted/sinks.h"
#include "eval/handcrafted/weights.h"
#include "eval/models/models.h"

namespace basil {
namespace {

// A position with what the earlier modules hand to the later ones.
struct Case {
  explicit Case(const Position& at)
      : position(at), attacks{{{at, kWhite}, {at, kBlack}}} {
    CountingSink ignored;
    passed = AddCacheableTerms(at, ignored);
    AddPieceTerms<kWhite>(at, attacks, ignored);
    AddPieceTerms<kBlack>(at, attacks, ignored);
  }

  Position position;
  AttackMap attacks;
  Bitboard passed;
};

std::vector<Case> MakeCases() {
  std::vector<Case> cases;
  RunBench(LoadModel("handcrafted").value(), 12,
           [&](Position position, const SearchResult& result) {
             for (const Move move : result.lines.front().moves) {
               position.Play(move);
               if (!position.InCheck()) cases.emplace_back(position);
             }
           });
  return cases;
}

template <typename Module>
void Register(const char* name, Module module) {
  benchmark::RegisterBenchmark(name, [module](benchmark::State& state) {
    static const std::vector<Case> kCases = MakeCases();
    const Weights weights = BuiltinWeights();
    while (state.KeepRunningBatch(std::ssize(kCases))) {
      for (const Case& at : kCases) {
        WeighingSink sink{weights};
        module(at, sink);
        benchmark::DoNotOptimize(sink);
      }
    }
  });
}

void RegisterModules() {
  Register("pawns_uncached", [](const Case& at, WeighingSink& sink) {
    AddCacheableTerms(at.position, sink);
  });
  Register("pieces", [](const Case& at, WeighingSink& sink) {
    AttackMap attacks = {{{at.position, kWhite}, {at.position, kBlack}}};
    AddPieceTerms<kWhite>(at.position, attacks, sink);
    AddPieceTerms<kBlack>(at.position, attacks, sink);
    benchmark::DoNotOptimize(attacks);
  });
  Register("threats", [](const Case& at, WeighingSink& sink) {
    AddThreatTerms<kWhite>(at.position, at.attacks, sink);
    AddThreatTerms<kBlack>(at.position, at.attacks, sink);
  });
  Register("king_safety", [](const Case& at, WeighingSink& sink) {
    AddKingAttackTerms<kWhite>(at.position, at.attacks, sink);
    AddKingAttackTerms<kBlack>(at.position, at.attacks, sink);
  });
  Register("passed_pawns", [](const Case& at, WeighingSink& sink) {
    AddPasserTerms<kWhite>(at.position, at.attacks, at.passed, sink);
    AddPasserTerms<kBlack>(at.position, at.attacks, at.passed, sink);
  });
  Register("scaling", [](const Case& at, WeighingSink& sink) {
    AddScaleTerms(at.position, at.position.turn(), at.passed, sink);
  });
  Register("known_endings", [](const Case& at, WeighingSink&) {
    benchmark::DoNotOptimize(KnownEndingScore(at.position));
  });
}

void RegisterEvaluator(const std::string& name) {
  const std::shared_ptr<const Model> model = LoadModel(name).value();
  const std::shared_ptr<Evaluator> evaluator = model->NewEvaluator();
  Register(name.c_str(), [model, evaluator](const Case& at, WeighingSink&) {
    benchmark::DoNotOptimize(evaluator->Evaluate(at.position));
  });
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  basil::EnterUserDirectory();
  basil::RegisterModules();
  for (const char* name : basil::kModelNames) basil::RegisterEvaluator(name);
  for (const char* path : std::span(argv + 1, argv + argc)) {
    if (const auto model = basil::LoadModel(path); !model.ok()) {
      std::cerr << model.status().message() << "\n";
      return 1;
    }
    basil::RegisterEvaluator(path);
  }
  benchmark::RunSpecifiedBenchmarks();
}
