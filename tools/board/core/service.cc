#include "tools/board/core/service.h"

#include <utility>

#include "tools/board/core/analysis.h"
#include "tools/board/core/games.h"
#include "tools/board/core/reviewing.h"
#include "tools/board/core/rules.h"
#include "tools/board/core/tree.h"

namespace basil::board_core {
namespace {

// A message may quote part of a character.
std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Service::Service(std::function<bool()> should_stop,
                 std::function<void(const std::string&)> report)
    : report_(std::move(report)) {
  signals_.on_poll = [this, stop = std::move(should_stop)] {
    if (stop()) signals_.stop = true;
  };
}

std::string Service::Answer(const std::string& request) {
  signals_.stop = false;
  const Json parsed = Json::parse(request, nullptr, /*allow_exceptions=*/false);
  const Reply reply =
      parsed.is_object()
          ? Dispatch(parsed)
          : absl::InvalidArgumentError("the text is not valid Unicode");
  if (reply.ok()) return Dump({{"value", *reply}});
  return Dump({{"error", std::string(reply.status().message())}});
}

Reply Service::Dispatch(const Json& request) try {
  const std::string kind = request.value("kind", "");
  if (kind == "position") return DescribePosition(request);
  if (kind == "chess960") return Chess960Start(request);
  if (kind == "typedMove") return ReadTypedMove(request);
  if (kind == "readFen") return ReadFen(request);
  if (kind == "readTree") return ReadTree(request);
  if (kind == "writeTree") return WriteTree(request);
  if (kind == "explain") return ExplainPosition(request);
  if (kind == "split") return SplitGames(request);
  if (kind == "analyse") return AnalyseGame(request, signals_);
  if (kind == "digest") return DigestReview(request);
  if (kind == "report") return DescribeReviews(request);
  if (kind == "export") return ExportReviews(request);
  if (kind == "judge") return JudgeOneMove(request, signals_);
  if (kind != "think")
    return absl::InvalidArgumentError("no such request: " + kind);
  if (!engine_) engine_.emplace();
  return Think(*engine_, request, signals_,
               [this](const Json& lines) { report_(Dump(lines)); });
} catch (const Json::exception& error) {
  return absl::InvalidArgumentError(error.what());
}

}  // namespace basil::board_core
