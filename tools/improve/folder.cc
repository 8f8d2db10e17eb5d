#include "tools/improve/folder.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "datagen/format/reader.h"
#include "engine/arena/duel.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/sealed_message.h"
#include "eval/models/models.h"
#include "eval/models/run_model.h"
#include "eval/nnue/network_file.h"
#include "tools/improve/page.h"
#include "tools/lib/html/page.h"
#include "tools/train/trainer.h"

namespace basil {
namespace {

namespace fs = std::filesystem;
using improve::Round;

constexpr SealedFormat kFormat = {"basil-history", 1};
constexpr const char* kHistoryFile = "history.bin";
constexpr const char* kStartFile = "start.eval";

absl::Status CopyModel(const std::string& from, const std::string& to) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(from, kMaxNetworkBytes));
  return WriteFile(to, bytes);
}

// A candidate of another cost may lose on time while it is still growing into
// its size, so that does not count.
bool FellBack(const Round& round) {
  return round.stage() == Round::REJECTED && !round.equal_time() &&
         CautiousElo(PairsOf(round)).high < 0;
}

}  // namespace

std::string StartName(const improve::History& history) {
  return history.start_source().empty() ? history.start()
                                        : history.start_source();
}

absl::StatusOr<uint64_t> CountPositions(const std::vector<std::string>& paths) {
  uint64_t positions = 0;
  RETURN_IF_ERROR(ReadGames(
      paths, {.on_game = [&](const StoredGame& game, const RecordPlace&) {
        positions += game.plies.size();
        return absl::OkStatus();
      }}));
  return positions;
}

absl::StatusOr<bool> ImproveFolder::Load() {
  return run_.Load(kHistoryFile, kFormat, history_);
}

absl::Status ImproveFolder::CheckUnused(const OverwritePolicy& policy) const {
  // Without a history, no network here is this run's.
  for (const char* name : {"champion.nnue", "latest.nnue"}) {
    RETURN_IF_ERROR(
        policy.Check(Path(name), [](absl::string_view) { return false; }));
  }
  return policy.Check(Path("index.html"),
                      Containing(PageSignature(kHistoryPageTitle)));
}

absl::Status ImproveFolder::Begin(const std::string& start) {
  ASSIGN_OR_RETURN(const auto model, LoadModel(start));
  history_.set_start(kStartFile);
  history_.set_start_source(start);
  if (const std::string bytes = SerializeModel(*model); !bytes.empty()) {
    RETURN_IF_ERROR(WriteFile(Path(kStartFile), bytes));
  } else {
    history_.set_start(model->name());
  }
  return Save();
}

bool ImproveFolder::BeganFrom(const std::string& start) const {
  const auto given = LoadModel(start);
  const auto own = LoadModel(Start());
  return given.ok() && own.ok() &&
         (*given)->description() == (*own)->description();
}

void ImproveFolder::CountTime() {
  const Clock::time_point now = Clock::now();
  const std::chrono::duration<double> spent =
      now - std::exchange(counted_, now);
  history_.set_seconds(history_.seconds() + spent.count());
  if (rounds() > 0 && history_.rounds(rounds() - 1).stage() == Round::DUELLING)
    history_.set_match_seconds(history_.match_seconds() + spent.count());
}

absl::Status ImproveFolder::Save() {
  CountTime();
  RETURN_IF_ERROR(run_.Save(kHistoryFile, kFormat, history_));
  return WriteFile(Path("index.html"), HistoryPage(history_));
}

std::string ImproveFolder::RoundPath(int round, absl::string_view name) const {
  return Path(absl::StrFormat("round-%03d/%s", round, name));
}

std::string ImproveFolder::Start() const {
  return history_.start() == kStartFile ? Path(kStartFile) : history_.start();
}

std::string ImproveFolder::Champion() const {
  for (int round = rounds(); round > 0; --round) {
    if (history_.rounds(round - 1).stage() == Round::PROMOTED)
      return RoundPath(round, kNetworkFileName);
  }
  return Start();
}

std::string ImproveFolder::Learner() const {
  for (int number = rounds(); number > 0; --number) {
    const Round& round = history_.rounds(number - 1);
    if (round.stage() < Round::DUELLING) continue;
    if (FellBack(round) && (Champion() == "nnue" || IsNetworkFile(Champion())))
      break;
    return RoundPath(number, kNetworkFileName);
  }
  return Champion();
}

std::string ImproveFolder::LearnersRound() const {
  const std::string learner = Learner();
  return learner == Start() ? "" : fs::path(learner).parent_path().string();
}

std::string ImproveFolder::Inside(const std::string& evaluator) const {
  return std::string(absl::StripPrefix(evaluator, Path("")));
}

absl::Status ImproveFolder::Publish(absl::string_view name) const {
  return CopyModel(RoundPath(rounds(), kNetworkFileName), Path(name));
}

ImproveFolder::Window ImproveFolder::NewestGames(uint64_t positions) const {
  Window window;
  for (int round = rounds(); round > 0 && window.positions < positions;
       --round) {
    if (!ListFiles({RoundPath(round)}).ok()) continue;
    window.folders.push_back(RoundPath(round));
    window.positions += history_.rounds(round - 1).new_positions();
  }
  std::ranges::reverse(window.folders);
  return window;
}

std::string ImproveFolder::GamesPath(int round, int part) const {
  return RoundPath(round,
                   part == 0 ? "games" : absl::StrCat("games-", part + 1));
}

std::vector<std::string> ImproveFolder::OwnFiles(int round) const {
  std::vector<std::string> files;
  for (const char* name :
       {kNetworkFileName, kCheckpointFileName, kLossChartFileName}) {
    files.push_back(RoundPath(round, name));
    files.push_back(
        RoundPath(round, absl::StrCat(kImitationFolder, "/", name)));
  }
  std::error_code error;
  for (int part = 0; fs::exists(GamesPath(round, part), error); ++part) {
    files.push_back(GamesPath(round, part) + "/" + kGamesFileName);
  }
  if (const auto batches = ListFiles({RoundPath(round, kWorkersFolder)});
      batches.ok())
    files.insert(files.end(), batches->begin(), batches->end());
  std::erase_if(
      files, [&](const std::string& file) { return !fs::exists(file, error); });
  return files;
}

absl::StatusOr<std::vector<std::string>> ImproveFolder::Shrink(
    uint64_t bytes, std::vector<std::string> spared) const {
  const auto size_of = [](const std::string& file) {
    std::error_code error;
    const uint64_t size = fs::file_size(file, error);
    return error ? 0 : size;
  };
  uint64_t total = 0;
  for (int round = 1; round <= rounds(); ++round) {
    for (const std::string& file : OwnFiles(round)) total += size_of(file);
  }
  spared.push_back(Champion());
  const auto is_spared = [&](const std::string& file) {
    std::error_code error;
    return std::ranges::any_of(spared, [&](const std::string& other) {
      return fs::equivalent(file, other, error);
    });
  };
  std::vector<std::string> lines;
  for (int round = 1; round < rounds() && total > bytes; ++round) {
    uint64_t freed = 0;
    for (const std::string& file : OwnFiles(round)) {
      if (is_spared(file)) continue;
      freed += size_of(file);
      if (std::remove(file.c_str()) != 0) return FileError(file);
    }
    total -= freed;
    if (freed == 0) continue;
    lines.push_back(
        absl::StrFormat("deleted round %d's games and training files (%.1f MB) "
                        "to keep within the disk limit",
                        round, static_cast<double>(freed) / (1 << 20)));
  }
  return lines;
}

}  // namespace basil
