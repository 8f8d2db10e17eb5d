#include "engine/arena/uci_client/protocol.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

std::optional<int64_t> NumberAfter(Words words, absl::string_view key) {
  const auto found = std::ranges::find(words, key);
  int64_t value = 0;
  if (words.end() - found < 2 || !absl::SimpleAtoi(found[1], &value)) return {};
  return value;
}

bool Has(Words words, absl::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

// Takes the words before `key`, and `key` too.
std::string ConsumeUntil(Words& words, absl::string_view key) {
  const auto found = std::ranges::find(words, key);
  std::string text = absl::StrJoin(words.begin(), found, " ");
  words = {found == words.end() ? found : found + 1, words.end()};
  return text;
}

std::optional<ReportedScore> ScoreIn(Words words) {
  const std::optional<int64_t> mate = NumberAfter(words, "mate");
  const std::optional<int64_t> value = mate ? mate : NumberAfter(words, "cp");
  if (!value) return {};
  constexpr int64_t kMax = ReportedScore::kMaxValue;
  return {{mate ? ReportedScore::kMovesToMate : ReportedScore::kCentipawns,
           static_cast<int>(std::clamp(*value, -kMax, kMax))}};
}

// The value as the engine spells it.
absl::StatusOr<std::string> CheckedValue(const DeclaredOption& option,
                                         const std::string& value) {
  std::string allowed;
  if (option.type == "spin") {
    int64_t number = 0;
    if (absl::SimpleAtoi(value, &number) && number >= option.min &&
        number <= option.max) {
      return absl::StrCat(number);
    }
    allowed = absl::StrCat(option.min, " to ", option.max);
  } else {
    if (option.choices.empty()) return value;
    for (const std::string& choice : option.choices) {
      if (absl::EqualsIgnoreCase(choice, value)) return choice;
    }
    allowed = absl::StrJoin(option.choices, " or ");
  }
  return absl::InvalidArgumentError(absl::StrCat(
      "option ", option.name, " takes ", allowed, ", not ", Quoted(value)));
}

// Rounded down, but never to the zero that many engines read as no clock.
int64_t Milliseconds(Seconds time, int64_t least) {
  return std::max(least, static_cast<int64_t>(1000 * time.count() + 1e-6));
}

}  // namespace

DeclaredOption ParseDeclaredOption(Words words) {
  DeclaredOption option;
  ConsumeUntil(words, "name");
  option.name = ConsumeUntil(words, "type");
  if (!words.empty()) option.type = std::string(words[0]);
  option.min = NumberAfter(words, "min").value_or(option.min);
  option.max = NumberAfter(words, "max").value_or(option.max);
  if (option.type == "check") option.choices = {"true", "false"};
  if (option.type == "combo") {
    ConsumeUntil(words, "var");
    while (!words.empty()) option.choices.push_back(ConsumeUntil(words, "var"));
  }
  return option;
}

absl::StatusOr<std::string> SetOptionCommand(
    const std::vector<DeclaredOption>& declared, const OptionSetting& setting) {
  std::vector<absl::string_view> names;
  for (const DeclaredOption& option : declared) {
    names.push_back(option.name);
    if (!absl::EqualsIgnoreCase(option.name, setting.name)) continue;
    const std::string command = absl::StrCat("setoption name ", option.name);
    if (option.type == "button") return command;
    ASSIGN_OR_RETURN(const std::string value,
                     CheckedValue(option, setting.value));
    return absl::StrCat(command, " value ", value);
  }
  return absl::InvalidArgumentError(
      absl::StrCat("declares no option ", Quoted(setting.name), "; it has ",
                   names.empty() ? "none" : absl::StrJoin(names, ", ")));
}

std::string PositionCommand(const Game& game, Variant variant) {
  const FenStyle style =
      variant == Variant::kChess960 ? FenStyle::kShredder : FenStyle::kXFen;
  std::string command = "position fen " + ToFen(game.start(), style);
  if (!game.moves().empty()) command += " moves";
  for (const Move move : game.moves()) {
    absl::StrAppend(&command, " ", ToUci(move, variant));
  }
  return command;
}

std::string GoCommand(const GoRequest& request) {
  std::string command = request.ponder ? "go ponder" : "go";
  const auto add = [&](absl::string_view key, int64_t value) {
    if (value > 0) absl::StrAppend(&command, " ", key, " ", value);
  };
  if (const std::optional<GameClocks>& clocks = request.clocks) {
    add("wtime", Milliseconds(clocks->remaining[kWhite], 1));
    add("btime", Milliseconds(clocks->remaining[kBlack], 1));
    add("winc", Milliseconds(clocks->increment[kWhite], 0));
    add("binc", Milliseconds(clocks->increment[kBlack], 0));
    add("movestogo", clocks->moves_to_go);
  }
  add("movetime", request.limits.movetime);
  add("depth", request.limits.depth);
  add("nodes", request.limits.nodes);
  return command;
}

void SearchReport::AddInfo(Words words) {
  words = {words.begin(), std::ranges::find(words, "string")};
  if (const std::optional<int64_t> count = NumberAfter(words, "nodes")) {
    nodes = *count;
    nodes_time.reset();
    if (const std::optional<int64_t> time = NumberAfter(words, "time")) {
      nodes_time = Seconds(static_cast<double>(*time) / 1000);
    }
  }
  const std::optional<ReportedScore> new_score = ScoreIn(words);
  const bool bound = Has(words, "lowerbound") || Has(words, "upperbound");
  if (!new_score || (bound && exact) || NumberAfter(words, "multipv") > 1) {
    return;
  }
  score = new_score;
  exact = !bound;
  depth = static_cast<int>(NumberAfter(words, "depth").value_or(depth));
}

void SearchTotals::Add(const SearchReport& report) {
  if (report.score && report.score->unit == ReportedScore::kCentipawns) {
    ++searches_by_depth_[std::clamp(report.depth, 0, kMaxDepth)];
  }
  if (report.nodes > 0) {
    nodes_ += static_cast<double>(report.nodes);
    // Whole milliseconds say nothing of a search shorter than one.
    time_ +=
        report.nodes_time > Seconds(0) ? *report.nodes_time : report.elapsed;
  }
}

void SearchTotals::Add(const SearchTotals& other) {
  for (int depth = 0; depth <= kMaxDepth; ++depth) {
    searches_by_depth_[depth] += other.searches_by_depth_[depth];
  }
  nodes_ += other.nodes_;
  time_ += other.time_;
}

std::vector<double> SearchTotals::ToNumbers() const {
  std::vector<double> numbers = {nodes_, time_.count()};
  numbers.insert(numbers.end(), searches_by_depth_.begin(),
                 searches_by_depth_.end());
  while (numbers.size() > 2 && numbers.back() == 0) numbers.pop_back();
  return numbers;
}

SearchTotals SearchTotals::FromNumbers(const std::vector<double>& numbers) {
  SearchTotals totals;
  totals.nodes_ = numbers.at(0);
  totals.time_ = Seconds(numbers.at(1));
  for (size_t i = 2; i < numbers.size(); ++i)
    totals.searches_by_depth_.at(i - 2) = static_cast<int64_t>(numbers[i]);
  return totals;
}

int64_t SearchTotals::CountDepths() const {
  return std::reduce(searches_by_depth_.begin(), searches_by_depth_.end());
}

double SearchTotals::MeanDepth() const {
  int64_t sum = 0;
  for (int depth = 0; depth <= kMaxDepth; ++depth) {
    sum += depth * searches_by_depth_[depth];
  }
  return sum ? static_cast<double>(sum) / static_cast<double>(CountDepths())
             : 0;
}

int SearchTotals::MedianDepth() const {
  int64_t to_pass = (CountDepths() + 1) / 2;
  int depth = 0;
  while ((to_pass -= searches_by_depth_[depth]) > 0) ++depth;
  return depth;
}

double SearchTotals::NodesPerSecond() const {
  return time_ > Seconds(0) ? nodes_ / time_.count() : 0;
}

}  // namespace basil
