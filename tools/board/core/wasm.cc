// The service as a WebAssembly module.

#include <emscripten.h>

#include <string>

#include "tools/board/core/service.h"

// clang-format off
EM_JS_DEPS(basil, "$UTF8ToString");
EM_ASYNC_JS(bool, AskWhetherToStop, (), { return await Module.shouldStop(); });
EM_JS(void, ShowProgress, (const char* json), { Module.onProgress(UTF8ToString(json)); });
// clang-format on

namespace {

// Each look costs a turn of the event loop.
bool ShouldStop() {
  constexpr double kMillisecondsBetweenLooks = 20;
  static double last_look = 0;
  if (emscripten_get_now() < last_look + kMillisecondsBetweenLooks)
    return false;
  last_look = emscripten_get_now();
  return AskWhetherToStop();
}

}  // namespace

// The answer lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* answer(const char* request) {
  static basil::board_core::Service service(
      ShouldStop, [](const std::string& json) { ShowProgress(json.c_str()); });
  static std::string reply;
  reply = service.Answer(request);
  return reply.c_str();
}
