#include "engine/uci/handicap.h"

#include <algorithm>

#include "eval/models/models.h"

namespace basil {

void Handicap::DeclareOptions(Options& options, Output* output) {
  options.AddCheck("UCI_LimitStrength", false, [this](bool on) {
    searcher_.reset();
    if (on) searcher_.emplace(LoadModel("handcrafted").value(), 2);
    return absl::OkStatus();
  });
  options.AddSpin(
      "UCI_Elo", elo_, Skill::kLeastElo, Skill::kMostElo,
      [this, output](int elo) {
        elo_ = elo;
        if (output && !enabled())
          output->SendInfo(
              "UCI_Elo has no effect until UCI_LimitStrength is true");
        return absl::OkStatus();
      });
}

SearchResult Handicap::Search(const Game& game, const Limits& limits,
                              const SearchSignals& signals) {
  const Skill skill = Skill::OfElo(elo_);
  SearchResult result =
      searcher_->Search(game, skill.Restrict(limits), signals);
  skill.Choose(game.position(), model(), random_, result);
  result.lines.resize(std::min<size_t>(result.lines.size(), limits.lines));
  return result;
}

}  // namespace basil
