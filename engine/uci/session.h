// Turns UCI commands into calls of the Engine, and its answers into text. One
// thread calls it, one command at a time; dispatcher.h deals with everything
// concurrent.

#pragma once

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "engine/engine.h"
#include "engine/uci/commands.h"
#include "engine/uci/replies.h"

namespace basil {

class Session {
 public:
  explicit Session(Output& output);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Any command but `isready`, `stop`, `ponderhit`, `quit` and a searching
  // `go`. `command` is in lower case. Long work may ask `stop` whether to give
  // up.
  absl::Status Execute(absl::string_view command, Words arguments,
                       const std::function<bool()>& stop);

  // Searches, calls `hold`, and sends the last `info` and the `bestmove`.
  void Go(const GoCommand& go, const SearchSignals& signals,
          const std::function<void()>& hold);

 private:
  absl::Status SetPosition(Words arguments);
  absl::Status Perft(absl::string_view depth_text,
                     const std::function<bool()>& stop);
  absl::Status Bench(Words arguments, const std::function<bool()>& stop);
  void Display();
  Limits LimitsFor(const GoCommand& go);

  const Position& position() const { return engine_.game().position(); }

  Output& output_;
  Engine engine_;
  // False after a refused `position`, lest a move be given for the one before.
  bool has_position_ = true;
};

// What `help` and --help print.
absl::string_view UciHelp();

}  // namespace basil
