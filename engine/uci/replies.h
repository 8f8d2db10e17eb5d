// The text of the engine's replies, and the stream that carries it.

#pragma once

#include <mutex>
#include <ostream>
#include <string>

#include "absl/strings/string_view.h"
#include "engine/notation/fen.h"
#include "engine/search/searcher.h"
#include "eval/evaluator.h"
#include "eval/wdl/wdl.h"

namespace basil {

// Writes whole lines at once, from any thread.
class Output {
 public:
  explicit Output(std::ostream& stream) : stream_(stream) {}

  // `lines` lacks its last newline.
  void Send(absl::string_view lines);
  void SendInfo(absl::string_view message);

 private:
  std::mutex mutex_;
  std::ostream& stream_;
};

struct InfoStyle {
  Variant variant;
  // These two scale the scores.
  const WdlModel& chances;
  int material;
  bool show_wdl;
};

// An `info` line for each line of play, in order.
std::string FormatInfo(const SearchResult& result, const InfoStyle& style);

std::string FormatBestMove(const SearchResult& result, Variant variant);

// A table of terms by side and phase, ending with `eval cp N`.
std::string FormatExplanation(const Explanation& explanation);

}  // namespace basil
