// Any UCI engine, run as a child process. Calls fail as ChildProcess's do:
// kAborted is a crash and kDeadlineExceeded a hang, and after either the engine
// is to be dropped and started anew. Use it on the thread that started it.

#pragma once

#include <functional>
#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/arena/uci_client/child_process.h"
#include "engine/arena/uci_client/engine_spec.h"
#include "engine/arena/uci_client/protocol.h"
#include "engine/game/game.h"

namespace basil {

// Is told each line, after "> " if it was sent and "< " if it was received.
using TrafficLog = std::function<void(absl::string_view)>;

class UciEngine {
 public:
  // Returns once the options are set. `timeout` bounds every wait for an
  // answer that involves no thinking. Errors begin with the engine's name.
  static absl::StatusOr<std::unique_ptr<UciEngine>> Start(
      const EngineSpec& spec, Variant variant, Seconds timeout,
      TrafficLog log = nullptr);
  ~UciEngine();

  // What the engine said as `info string` of its options, such as a refusal:
  // lines to show the user, each beginning with the engine's name.
  const std::string& remarks() const { return remarks_; }
  // As in its `id name` line.
  const std::string& own_name() const { return own_name_; }

  // Stops any search first.
  absl::Status NewGame();

  // A whole search, with full clocks if the limits have any. It counts as hung
  // once it has taken `patience` longer than it may.
  absl::Status Search(const Game& game, const MoveLimits& limits,
                      Seconds patience);

  // Starts a search of the game's last position.
  absl::Status Go(const Game& game, const GoRequest& request);
  absl::Status PonderHit();

  // Reads the engine's output until `bestmove` or `until`, whichever is first.
  // Given the present, it reads only what is already waiting.
  absl::Status Listen(Instant until);
  // Ends any search and waits for its `bestmove`.
  absl::Status Stop();

  bool searching() const { return searching_; }
  const SearchReport& report() const { return report_; }

 private:
  UciEngine(std::unique_ptr<ChildProcess> process, std::string name,
            Variant variant, Seconds timeout);

  absl::Status SetUp(std::vector<OptionSetting> options);
  absl::Status Send(const std::string& command);
  // Sends `command` and reads until a line that starts with `answer`.
  absl::Status Ask(const std::string& command, absl::string_view answer);
  // Takes note of one line, and returns its first word.
  absl::StatusOr<absl::string_view> ReadLine(Instant deadline);

  std::unique_ptr<ChildProcess> process_;
  std::string name_;
  Variant variant_;
  Seconds timeout_;
  std::vector<DeclaredOption> declared_;
  std::string remarks_;
  std::string own_name_;
  TrafficLog log_;
  bool configuring_ = false;
  bool searching_ = false;
  Instant search_start_;
  SearchReport report_;
};

// For games of either variant. An engine is told of Chess960 only once a game
// needs it, since many do not have the option.
class AnyVariantEngine {
 public:
  // `standard` is the engine, if it is running already.
  AnyVariantEngine(EngineSpec spec, Seconds timeout,
                   std::unique_ptr<UciEngine> standard = nullptr)
      : spec_(std::move(spec)),
        timeout_(timeout),
        engine_(std::move(standard)) {}

  absl::Status NewGame(const Position& start);
  // Within the limits of the spec.
  absl::StatusOr<SearchReport> Search(const Game& game);

 private:
  EngineSpec spec_;
  Seconds timeout_;
  Variant variant_ = Variant::kStandard;
  std::unique_ptr<UciEngine> engine_;
};

// Puts the engine's name before each line, and a number that tells its copies
// apart.
TrafficLog Labelled(const TrafficLog& log, const EngineSpec& spec, int table);

// Starts each engine once, to find a wrong path or option before any work
// begins, and writes their remarks to `log`.
absl::Status TryEngines(std::span<const EngineSpec> specs, Variant variant,
                        Seconds timeout, std::ostream& log,
                        const TrafficLog& traffic = nullptr);
// The same for one engine, which is left running.
absl::StatusOr<std::unique_ptr<UciEngine>> TryEngine(
    const EngineSpec& spec, Variant variant, Seconds timeout, std::ostream& log,
    const TrafficLog& traffic = nullptr);

}  // namespace basil
