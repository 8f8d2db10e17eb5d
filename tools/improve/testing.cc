#include "tools/improve/testing.h"

#include "engine/io/testing.h"
#include "gtest/gtest.h"

namespace basil {

ImproveOptions TinyRun(const std::string& name, const std::string& start) {
  ImproveOptions options = {
      .folder = ScratchPath(name),
      .start = start,
      .max_rounds = 1,
      .threads = 2,
      .seed = 1,
      .positions = 2000,
      // The networks of these tests find hardly any opening level.
      .games = {.nodes = 50, .max_opening_score = 10'000},
      .imitation_epochs = 1,
      .matches = {.rating_games = 4, .duel_games = 20, .nodes = 50}};
  options.training.architecture.width = 32;
  options.training.schedule.epochs = 2;
  options.training.batch_size = 64;
  return options;
}

std::vector<std::string> Finish(const ImproveOptions& options) {
  std::vector<std::string> notices;
  const auto history = Improve(
      options, {Never, Ignore, Ignore,
                [&](const std::string& line) { notices.push_back(line); }});
  EXPECT_TRUE(history.ok()) << history.status();
  return notices;
}

improve::History HistoryOf(ImproveOptions options) {
  options.start = "";
  return Improve(options, {[] { return true; }, Ignore, Ignore}).value();
}

}  // namespace basil
