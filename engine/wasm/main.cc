// The engine in WebAssembly. It has one thread, so every few milliseconds it
// hands control back to JavaScript, where host.js collects the input.

#include <emscripten.h>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include "engine/uci/program.h"

// clang-format off
EM_JS_DEPS(basil, "$stringToNewUTF8");
EM_ASYNC_JS(char*, TakeLines, (bool wait), {
  const lines = await Module.takeLines(wait);
  return lines === null ? 0 : stringToNewUTF8(lines);
});
// It never returns, because the end of `main` would set the exit code of a
// program that has only loaded the engine.
EM_ASYNC_JS(void, Finish, (int status), {
  Module.finish(status);
  await new Promise(() => {});
});
// clang-format on

int main(int argc, char** argv) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kTimeBetweenLooks(10);
  Clock::time_point next_look;
  basil::Dispatcher dispatcher(
      std::cout, [&](bool wait) -> std::optional<std::string> {
        if (!wait && Clock::now() < next_look) return "";
        const std::unique_ptr<char, decltype(&std::free)> lines(TakeLines(wait),
                                                                std::free);
        next_look = Clock::now() + kTimeBetweenLooks;
        if (!lines) return std::nullopt;
        return lines.get();
      });
  if (argc > 1) Finish(basil::RunCommands(dispatcher, {argv + 1, argv + argc}));
  dispatcher.Work();
  Finish(0);
}
