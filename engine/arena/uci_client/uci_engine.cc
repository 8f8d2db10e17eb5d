#include "engine/arena/uci_client/uci_engine.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

constexpr Seconds kTimeToStop{5};
constexpr Seconds kTimeToCatchUp{0.001};
// Enough for any real engine, and a bound on one that babbles.
constexpr size_t kMaxOptions = 10'000;
constexpr size_t kMaxRemarkBytes = 2000;

absl::Status NoAnswer(absl::string_view command, Seconds waited) {
  return absl::DeadlineExceededError(absl::StrCat(
      "no answer to '", command, "' within ", waited.count(), " s"));
}

}  // namespace

UciEngine::UciEngine(std::unique_ptr<ChildProcess> process, std::string name,
                     Variant variant, Seconds timeout)
    : process_(std::move(process)),
      name_(std::move(name)),
      variant_(variant),
      timeout_(timeout) {}

absl::StatusOr<std::unique_ptr<UciEngine>> UciEngine::Start(
    const EngineSpec& spec, Variant variant, Seconds timeout, TrafficLog log) {
  ASSIGN_OR_RETURN(auto process, ChildProcess::Start(spec.command));
  std::unique_ptr<UciEngine> engine(
      new UciEngine(std::move(process), spec.name, variant, timeout));
  engine->log_ = std::move(log);
  const absl::Status status = engine->SetUp(spec.options);
  if (status.ok()) return engine;
  return absl::Status(status.code(),
                      absl::StrCat(spec.name, ": ", status.message()));
}

UciEngine::~UciEngine() {
  timeout_ = Seconds(0);
  Send(searching_ ? "stop\nquit" : "quit").IgnoreError();
}

absl::Status UciEngine::SetUp(std::vector<OptionSetting> options) {
  RETURN_IF_ERROR(Ask("uci", "uciok"));
  if (variant_ == Variant::kChess960) {
    options.push_back({"UCI_Chess960", "true"});
  }
  for (const OptionSetting& setting : options) {
    ASSIGN_OR_RETURN(const std::string command,
                     SetOptionCommand(declared_, setting));
    RETURN_IF_ERROR(Send(command));
  }
  configuring_ = true;
  RETURN_IF_ERROR(Ask("isready", "readyok"));
  configuring_ = false;
  return absl::OkStatus();
}

absl::Status UciEngine::NewGame() {
  RETURN_IF_ERROR(Stop());
  RETURN_IF_ERROR(Send("ucinewgame"));
  return Ask("isready", "readyok");
}

absl::Status UciEngine::Search(const Game& game, const MoveLimits& limits,
                               Seconds patience) {
  GoRequest request = {.limits = limits};
  Seconds allowed = patience + std::chrono::milliseconds(limits.movetime);
  if (const std::optional<TimeControl>& clock = limits.clock) {
    request.clocks = {{clock->base, clock->base},
                      {clock->increment, clock->increment},
                      clock->moves};
    allowed += clock->base;
  }
  RETURN_IF_ERROR(Go(game, request));
  RETURN_IF_ERROR(Listen(Now() + allowed));
  if (!searching_) return absl::OkStatus();
  return absl::DeadlineExceededError(
      absl::StrCat("no move within ", allowed.count(), " s"));
}

absl::Status UciEngine::Go(const Game& game, const GoRequest& request) {
  const std::string commands =
      absl::StrCat(PositionCommand(game, variant_), "\n", GoCommand(request));
  report_ = {};
  searching_ = true;
  search_start_ = Now();
  return Send(commands);
}

absl::Status UciEngine::PonderHit() {
  search_start_ = Now();
  return Send("ponderhit");
}

absl::Status UciEngine::Listen(Instant until) {
  while (searching_) {
    const absl::Status status = ReadLine(until).status();
    if (absl::IsDeadlineExceeded(status)) break;
    RETURN_IF_ERROR(status);
    if (Now() >= until + kTimeToCatchUp) break;
  }
  return absl::OkStatus();
}

absl::Status UciEngine::Stop() {
  if (!searching_) return absl::OkStatus();
  const Seconds patience = std::min(timeout_, kTimeToStop);
  RETURN_IF_ERROR(Send("stop"));
  RETURN_IF_ERROR(Listen(Now() + patience));
  return searching_ ? NoAnswer("stop", patience) : absl::OkStatus();
}

absl::Status UciEngine::Send(const std::string& command) {
  if (log_) {
    for (const absl::string_view line : absl::StrSplit(command, '\n'))
      log_(absl::StrCat("> ", line));
  }
  return process_->Write(command + "\n", Now() + timeout_);
}

absl::Status UciEngine::Ask(const std::string& command,
                            absl::string_view answer) {
  RETURN_IF_ERROR(Send(command));
  for (const Instant deadline = Now() + timeout_; Now() < deadline;) {
    const absl::StatusOr<absl::string_view> word = ReadLine(deadline);
    if (absl::IsDeadlineExceeded(word.status())) break;
    if (!word.ok() || *word == answer) return word.status();
  }
  return NoAnswer(command, timeout_);
}

absl::StatusOr<absl::string_view> UciEngine::ReadLine(Instant deadline) {
  ASSIGN_OR_RETURN(const absl::string_view line, process_->ReadLine(deadline));
  if (log_) log_(absl::StrCat("< ", absl::StripTrailingAsciiWhitespace(line)));
  const std::vector<absl::string_view> words = SplitWords(line);
  if (words.empty()) return "";
  const Words rest = Words(words).subspan(1);

  if (words[0] == "info" && searching_) {
    report_.AddInfo(rest);
  } else if (words[0] == "bestmove" && searching_) {
    searching_ = false;
    report_.elapsed = Now() - search_start_;
    if (!rest.empty()) report_.best_move = std::string(rest[0]);
    if (rest.size() > 2) report_.ponder_move = std::string(rest[2]);
  } else if (words[0] == "id" && !rest.empty() && rest[0] == "name") {
    own_name_ = absl::StrJoin(rest.subspan(1), " ").substr(0, kMaxRemarkBytes);
  } else if (words[0] == "option" && declared_.size() < kMaxOptions) {
    declared_.push_back(ParseDeclaredOption(rest));
  } else if (words[0] == "info" && configuring_ && rest.size() > 1 &&
             rest[0] == "string" && remarks_.size() < kMaxRemarkBytes) {
    absl::StrAppend(&remarks_, name_, ": ", absl::StrJoin(rest.subspan(1), " "),
                    "\n");
  }
  return words[0];
}

absl::Status AnyVariantEngine::NewGame(const Position& start) {
  if (start.NeedsChess960() && variant_ != Variant::kChess960) {
    variant_ = Variant::kChess960;
    engine_.reset();
  }
  if (!engine_) {
    ASSIGN_OR_RETURN(engine_, UciEngine::Start(spec_, variant_, timeout_));
  }
  return engine_->NewGame();
}

absl::StatusOr<SearchReport> AnyVariantEngine::Search(const Game& game) {
  RETURN_IF_ERROR(engine_->Search(game, spec_.limits, timeout_));
  return engine_->report();
}

TrafficLog Labelled(const TrafficLog& log, const EngineSpec& spec, int table) {
  if (!log) return nullptr;
  return [log, label = absl::StrCat(spec.name, " (", table, ") ")](
             absl::string_view line) { log(absl::StrCat(label, line)); };
}

absl::StatusOr<std::unique_ptr<UciEngine>> TryEngine(
    const EngineSpec& spec, Variant variant, Seconds timeout, std::ostream& log,
    const TrafficLog& traffic) {
  ASSIGN_OR_RETURN(auto engine, UciEngine::Start(spec, variant, timeout,
                                                 Labelled(traffic, spec, 0)));
  // UCI has no way to refuse an option; these are Basil's words for it.
  if (absl::StrContains(engine->remarks(), " is unchanged: "))
    return absl::InvalidArgumentError(
        absl::StripSuffix(engine->remarks(), "\n"));
  log << engine->remarks();
  return engine;
}

absl::Status TryEngines(std::span<const EngineSpec> specs, Variant variant,
                        Seconds timeout, std::ostream& log,
                        const TrafficLog& traffic) {
  for (const EngineSpec& spec : specs)
    RETURN_IF_ERROR(TryEngine(spec, variant, timeout, log, traffic).status());
  return absl::OkStatus();
}

}  // namespace basil
