// What the tools and the page read back: journals and requests.

#include <filesystem>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "engine/base/check.h"
#include "engine/io/checksum.h"
#include "engine/io/system.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/writer.h"
#include "tools/board/core/service.h"
#include "tools/epd/saved_answers.h"
#include "tools/fuzz/targets.h"
#include "tools/match/match_folder.h"
#include "tools/review/saved_review.h"

namespace basil {
namespace {

void ResumeMatch(absl::string_view journal) {
  const std::string folder = std::filesystem::temp_directory_path() /
                             absl::StrCat("basil-fuzz-", os::ProcessId());
  BASIL_CHECK(CreateFolder(folder).ok());
  BASIL_CHECK(WriteFile(folder + "/match.journal", journal).ok());
  MatchFolder::StoredSettings(folder);
  const MatchPlan plan;
  MatchScore score;
  MatchFolder::Open(folder, plan, {}, {&score, 1}).IgnoreError();
  std::filesystem::remove_all(folder);
}

void RestoreEntry(nlohmann::json entry) {
  Problem problem;
  problem.position = Position::Start();
  RestoreAnswers(problem, entry);
  GameReview review;
  review.game.main_line.moves.push_back({*ParseSan(Position::Start(), "e4")});
  if (entry.is_object()) entry["game"] = Crc32(ToPgn(review.game));
  BASIL_CHECK(!RestoreAnalysis(entry, review) || review.moves.size() == 1);
}

}  // namespace

// A fuzzer cannot guess checksums, so each line's is also mended.
void FuzzJournal(absl::string_view input) {
  ResumeMatch(input);
  std::string mended =
      absl::StrFormat("basil-journal 1\n%08x {}\n", Crc32("{}"));
  for (absl::string_view line : absl::StrSplit(input, '\n')) {
    line.remove_prefix(std::min(line.find_first_of("[{"), line.size()));
    if (line.empty()) continue;
    absl::StrAppendFormat(&mended, "%08x %s\n", Crc32(line), line);
    RestoreEntry(nlohmann::json::parse(line, nullptr, false));
  }
  ResumeMatch(mended);
}

// The input is a request, or else the text that a player gives to one. A tree
// that was read can be written.
void FuzzPage(absl::string_view input) {
  using board_core::Json;
  static board_core::Service service([] { return true; },
                                     [](const std::string&) {});
  const auto ask = [&](const char* kind, Json request) {
    request["kind"] = kind;
    return Json::parse(service.Answer(
        request.dump(-1, ' ', false, Json::error_handler_t::replace)));
  };
  if (const Json request = Json::parse(input, nullptr, false);
      request.is_object()) {
    for (const char* kind : {"position", "chess960", "typedMove", "writeTree"})
      ask(kind, request);
    return;
  }
  const Json text = {{"text", std::string(input)}, {"name", "input"}};
  BASIL_CHECK(ask("split", text).contains("value"));
  for (const char* kind : {"readFen", "readTree"}) {
    if (const Json read = ask(kind, text); read.contains("value"))
      BASIL_CHECK(ask("writeTree", read["value"]).contains("value"));
  }
}

}  // namespace basil
