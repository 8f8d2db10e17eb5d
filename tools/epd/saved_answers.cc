#include "tools/epd/saved_answers.h"

#include "absl/strings/str_format.h"
#include "engine/io/checksum.h"
#include "engine/notation/move_text.h"

namespace basil {

Settings SettingsOf(const SuitePlan& plan) {
  uint32_t positions = 0;
  for (const Problem& problem : plan.suite.problems)
    positions = Crc32(ToFen(problem.position), positions);
  return {{"engines", DescribeEngines(plan.engines)},
          {"positions",
           absl::StrFormat("%d/%08x", plan.suite.problems.size(), positions)}};
}

Settings SettingsFromText(absl::string_view text) {
  return ParseSettingsText(text, "engines", "positions");
}

nlohmann::json SaveAnswers(std::span<const Answer> answers) {
  nlohmann::json entry = nlohmann::json::array();
  for (const Answer& answer : answers) {
    const SearchReport& report = answer.report;
    nlohmann::json saved = {
        {"move", report.best_move},
        {"fault", answer.fault},
        {"depth", report.depth},
        {"nodes", report.nodes},
        {"nodes_time", report.nodes_time.value_or(Seconds(0)).count()},
        {"elapsed", report.elapsed.count()}};
    if (report.score)
      saved["score"] = {report.score->unit, report.score->value};
    entry.push_back(saved);
  }
  return entry;
}

std::vector<Answer> RestoreAnswers(const Problem& problem,
                                   const nlohmann::json& entry) try {
  std::vector<Answer> answers;
  for (const nlohmann::json& saved : entry) {
    Answer& answer = answers.emplace_back();
    SearchReport& report = answer.report;
    report.best_move = saved.at("move");
    answer.move =
        ParseUciMove(problem.position, report.best_move).value_or(kNoMove);
    answer.fault = saved.at("fault");
    report.depth = saved.at("depth");
    report.nodes = saved.at("nodes");
    report.nodes_time = Seconds(saved.at("nodes_time").get<double>());
    report.elapsed = Seconds(saved.at("elapsed").get<double>());
    if (saved.contains("score"))
      report.score = {saved["score"].at(0), saved["score"].at(1)};
  }
  return answers;
} catch (const nlohmann::json::exception&) {
  return {};
}

}  // namespace basil
