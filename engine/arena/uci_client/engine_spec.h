// An engine as the user names it in one argument: the program, then settings
// after commas.
//
//   stockfish,name=classical,Use NNUE=false,Hash=16,tc=2+0.02
//
// The keys `name`, `arg`, `tc`, `movetime`, `depth` and `nodes`, in lower case,
// are the tool's. Any other is a UCI option. Two commas stand for one.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/arena/uci_client/child_process.h"

namespace basil {

struct TimeControl {
  bool operator==(const TimeControl&) const = default;

  int moves = 0;  // After which `base` is added again; zero for never.
  Seconds base{0};
  Seconds increment{0};
};

// "[MOVES/][MINUTES:]SECONDS[+INCREMENT]", as Cute Chess takes it.
absl::StatusOr<TimeControl> ParseTimeControl(absl::string_view text);
std::string TimeControlText(const TimeControl& control);

// What ends each search. Zero is no limit, and the first one reached counts.
struct MoveLimits {
  bool operator==(const MoveLimits&) const = default;

  std::optional<TimeControl> clock = {};
  int64_t movetime = 0;  // Milliseconds.
  int64_t depth = 0;
  int64_t nodes = 0;
  bool untimed = false;  // The user has said `tc=inf`.
};

// From the text of the flags of the same names. Empty text sets no limit.
absl::StatusOr<MoveLimits> ParseMoveLimits(absl::string_view tc,
                                           absl::string_view movetime,
                                           absl::string_view depth,
                                           absl::string_view nodes);

struct OptionSetting {
  std::string name;
  std::string value;
};

// "NAME=VALUE,NAME=VALUE".
absl::StatusOr<std::vector<OptionSetting>> ParseOptionSettings(
    absl::string_view text);

struct EngineSpec {
  // Whether the last setting of this option is "true".
  bool Enables(absl::string_view option) const;

  std::string name = {};
  std::vector<std::string> command = {};
  std::vector<OptionSetting> options = {};  // Sent in this order.
  MoveLimits limits = {};
};

// One spec for each text. Each starts with `shared_options`, and has
// `shared_limits` unless it sets any limit itself. An engine without a name
// gets its program's and its settings, and no two get the same.
absl::StatusOr<std::vector<EngineSpec>> ParseEngineSpecs(
    const std::vector<std::string>& texts,
    const std::vector<OptionSetting>& shared_options,
    const MoveLimits& shared_limits);

// All that shapes the engines' play, for telling one run from another. A
// program or an option that names a file is given with that file's checksum.
std::string DescribeEngines(std::span<const EngineSpec> specs);

}  // namespace basil
