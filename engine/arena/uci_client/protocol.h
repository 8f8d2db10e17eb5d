// The text of UCI from a client's side: the commands sent and the lines read.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/arena/uci_client/engine_spec.h"
#include "engine/game/game.h"
#include "engine/notation/fen.h"
#include "engine/pgn/score_comment.h"

namespace basil {

using Words = std::span<const absl::string_view>;

struct DeclaredOption {
  std::string name;
  std::string type;
  int64_t min = INT64_MIN;
  int64_t max = INT64_MAX;
  std::vector<std::string> choices;
};

// `words` are those after "option".
DeclaredOption ParseDeclaredOption(Words words);

// Refuses an option that is not declared or a value that it does not take,
// since engines ignore both and the wrong thing would be measured.
absl::StatusOr<std::string> SetOptionCommand(
    const std::vector<DeclaredOption>& declared, const OptionSetting& setting);

std::string PositionCommand(const Game& game, Variant variant);

struct GameClocks {
  std::array<Seconds, 2> remaining;  // By colour.
  std::array<Seconds, 2> increment;
  int moves_to_go = 0;
};

struct GoRequest {
  MoveLimits limits;  // Its clock is not sent: `clocks` is.
  std::optional<GameClocks> clocks = {};
  bool ponder = false;
};

std::string GoCommand(const GoRequest& request);

// What an engine has said of one search.
struct SearchReport {
  // `words` are those after "info".
  void AddInfo(Words words);

  std::string best_move;  // As written: it may be illegal.
  std::string ponder_move;
  // Of the first PV's last exact score, or its last bound if none was exact.
  std::optional<ReportedScore> score;
  bool exact = false;
  int depth = 0;
  // The last count, and when the engine says it was reached.
  int64_t nodes = 0;
  std::optional<Seconds> nodes_time;
  // By the client's clock, from `go` or `ponderhit` to `bestmove`.
  Seconds elapsed{0};
};

// Depth and speed over many searches.
class SearchTotals {
 public:
  void Add(const SearchReport& report);
  void Add(const SearchTotals& other);

  // For saving: the nodes, the seconds, and the searches that reached each
  // depth.
  std::vector<double> ToNumbers() const;
  static SearchTotals FromNumbers(const std::vector<double>& numbers);

  // Searches that see a mate are left out: engines race to their greatest
  // depth there.
  double MeanDepth() const;
  int MedianDepth() const;
  double NodesPerSecond() const;

 private:
  static constexpr int kMaxDepth = 255;

  int64_t CountDepths() const;

  std::array<int64_t, kMaxDepth + 1> searches_by_depth_ = {};
  double nodes_ = 0;
  Seconds time_{0};
};

}  // namespace basil
