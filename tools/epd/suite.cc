#include "tools/epd/suite.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/io/input.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

using Rewards = std::vector<Problem::Reward>;

// The words of every such operation, whether or not they were in quotes.
std::vector<absl::string_view> WordsOf(const Epd& epd,
                                       absl::string_view opcode) {
  std::vector<absl::string_view> words;
  for (const EpdOperation& operation : epd.operations) {
    if (operation.opcode != opcode) continue;
    for (const std::string& operand : operation.operands) {
      for (const absl::string_view word :
           absl::StrSplit(operand, absl::ByAnyChar(" ,"), absl::SkipEmpty())) {
        words.push_back(word);
      }
    }
  }
  return words;
}

// Endgame suites write zero for a draw, which sets no expectation.
absl::StatusOr<int> ParseMateLength(absl::string_view text) {
  int moves = 0;
  if (absl::SimpleAtoi(absl::StripPrefix(text, "#"), &moves) &&
      moves >= -1000 && moves <= 1000) {
    return moves;
  }
  return absl::InvalidArgumentError(
      absl::StrCat(Quoted(text), " is not the number of moves to a mate"));
}

bool AddReward(const Position& position, absl::string_view move_text,
               absl::string_view points_text, Rewards& rewards) {
  const absl::StatusOr<Move> move = ParseSan(position, move_text);
  int points = 0;
  if (!move.ok() || !absl::SimpleAtoi(points_text, &points)) return false;
  rewards.push_back({*move, points});
  return true;
}

// Either `c8 "10 2"; c9 "f4f5 d4e5";` or `c0 "f5=10, Be5+=2";`. These opcodes
// are comments, so anything else in them is no error.
Rewards ParseRewards(const Epd& epd) {
  Rewards rewards;
  const std::vector<absl::string_view> points = WordsOf(epd, "c8");
  const std::vector<absl::string_view> moves = WordsOf(epd, "c9");
  for (size_t i = 0; i < std::min(points.size(), moves.size()); ++i) {
    AddReward(epd.position, moves[i], points[i], rewards);
  }
  if (!rewards.empty()) return rewards;
  for (const absl::string_view word : WordsOf(epd, "c0")) {
    const size_t equals = word.rfind('=');
    if (!AddReward(epd.position, word.substr(0, equals),
                   word.substr(equals + 1), rewards)) {
      return {};
    }
  }
  return rewards;
}

}  // namespace

bool Problem::HasExpectation() const {
  return !best_moves.empty() || !avoided_moves.empty() || mate != 0;
}

bool Problem::IsSolvedBy(Move move, std::optional<ReportedScore> score) const {
  return HasExpectation() &&
         (best_moves.empty() || std::ranges::count(best_moves, move) > 0) &&
         std::ranges::count(avoided_moves, move) == 0 &&
         (mate == 0 ||
          (IsMateSeenBy(score) && std::abs(score->value) <= std::abs(mate)));
}

bool Problem::IsMateSeenBy(std::optional<ReportedScore> score) const {
  return mate != 0 && score && score->unit == ReportedScore::kMovesToMate &&
         (score->value > 0) == (mate > 0);
}

int Problem::PointsFor(Move move) const {
  const auto found = std::ranges::find(rewards, move, &Reward::move);
  return found == rewards.end() ? 0 : found->points;
}

int Problem::MaxPoints() const {
  if (rewards.empty()) return 0;
  return std::ranges::max(rewards, {}, &Reward::points).points;
}

absl::StatusOr<Problem> ParseProblem(const Epd& epd) {
  Problem problem;
  problem.position = epd.position;
  if (const EpdOperation* id = epd.Find("id")) {
    problem.id = absl::StrJoin(id->operands, " ");
  }
  for (const absl::string_view word : WordsOf(epd, "bm")) {
    if (word[0] == '#') {
      ASSIGN_OR_RETURN(problem.mate, ParseMateLength(word));
    } else {
      ASSIGN_OR_RETURN(problem.best_moves.emplace_back(),
                       ParseSan(epd.position, word));
    }
  }
  for (const absl::string_view word : WordsOf(epd, "am")) {
    ASSIGN_OR_RETURN(problem.avoided_moves.emplace_back(),
                     ParseSan(epd.position, word));
  }
  for (const absl::string_view word : WordsOf(epd, "dm")) {
    ASSIGN_OR_RETURN(problem.mate, ParseMateLength(word));
  }
  problem.rewards = ParseRewards(epd);
  return problem;
}

absl::StatusOr<Suite> ReadSuite(const std::string& path, size_t max_positions,
                                const std::string& encoding) {
  ASSIGN_OR_RETURN(LineReader lines, OpenText(path, encoding));
  Suite suite;
  const absl::Status status = ForEachEpd(std::move(lines), [&](const Epd& epd) {
    if (CountLegalMoves(epd.position) == 0) {
      ++suite.without_moves;
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(Problem problem, ParseProblem(epd));
    if (problem.id.empty()) {
      problem.id =
          absl::StrCat(suite.problems.size() + suite.without_moves + 1);
    }
    if (epd.position.NeedsChess960()) suite.variant = Variant::kChess960;
    suite.problems.push_back(std::move(problem));
    return suite.problems.size() == max_positions ? absl::CancelledError()
                                                  : absl::OkStatus();
  });
  if (!status.ok() && !absl::IsCancelled(status)) return status;
  return suite;
}

}  // namespace basil
