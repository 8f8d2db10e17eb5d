#include "tools/review/review.h"

#include <algorithm>
#include <cstdio>
#include <deque>
#include <filesystem>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/io/file_list.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/writer.h"
#include "engine/run/journal.h"
#include "eval/models/run_model.h"
#include "tools/review/analyst_pool.h"
#include "tools/review/report.h"
#include "tools/review/saved_review.h"

namespace basil {
namespace {

// Enough that one long game seldom leaves the other threads idle.
constexpr size_t kGamesAheadPerThread = 4;
constexpr size_t kNamesSuggested = 6;
constexpr Milliseconds kTick(50);

std::string TitleOf(const ReviewOptions& options) {
  std::filesystem::path path = options.games_path;
  if (!path.has_filename()) path = path.parent_path();
  std::string title = path == "-" ? "standard input" : path.filename().string();
  if (!options.more_paths.empty())
    absl::StrAppend(&title, " and ", options.more_paths.size(), " more");
  if (options.player.empty()) return title;
  return absl::StrCat(options.player, " in ", title);
}

Settings SettingsOf(const ReviewOptions& options) {
  const AnalysisSettings& analysis = options.analysis;
  return {{"method", MethodOf(analysis)},
          {"hash", absl::StrCat(analysis.hash_megabytes)},
          {"player", options.player},
          {"engine", options.engine},
          {"weights", analysis.model->fingerprint()}};
}

Settings SettingsFromText(absl::string_view text) {
  return ParseSettingsText(text, "method", "version");
}

absl::StatusOr<Journal> OpenJournal(const ReviewOptions& options,
                                    const RunFolder& folder) {
  constexpr const char* kName = "review.journal";
  Settings settings = SettingsOf(options);
  if (auto stored =
          Journal::StoredSettings(folder.Path(kName), SettingsFromText)) {
    if (MayGoOnWith(*options.analysis.model, (*stored)["weights"]))
      settings.erase("weights");
    if (options.force && !CheckSameSettings("", *stored, settings).ok()) {
      std::remove(folder.Path(kName).c_str());
      settings = SettingsOf(options);
    }
  }
  absl::StatusOr<Journal> journal =
      Journal::Open(folder, kName, settings, SettingsFromText);
  if (!absl::IsFailedPrecondition(journal.status())) return journal;
  return absl::FailedPreconditionError(absl::StrCat(
      journal.status().message(), ", or give --force to start again"));
}

bool IsUtf8(const nlohmann::json& text) {
  using enum nlohmann::json::error_handler_t;
  return text.dump(-1, ' ', false, replace) ==
         text.dump(-1, ' ', false, ignore);
}

class FileReview {
 public:
  FileReview(const ReviewOptions& options, const ReviewObserver& observer,
             Report report, Journal journal)
      : options_(options),
        observer_(observer),
        report_(std::move(report)),
        journal_(std::move(journal)),
        pool_(options.analysis, options.threads) {}

  ReviewOutcome Run(const std::vector<std::string>& files) {
    ReviewOutcome outcome = ReviewAndCommit(files);
    if (outcome.status.ok() || !journal_.has_entries()) journal_.Delete();
    return outcome;
  }

 private:
  ReviewOutcome ReviewAndCommit(const std::vector<std::string>& files) {
    absl::Status status = ReviewAll(files);
    if (!status.ok() && !absl::IsCancelled(status)) return {status};
    status.Update(read_status_);
    if (tally_.games == 0) return {status.ok() ? NothingToReview() : status};
    absl::Status saved = status.ok() ? status : report_.KeepEarlierReview();
    if (saved.ok())
      saved = report_.Commit(tally_, TitleOf(options_),
                             MethodOf(options_.analysis));
    if (!saved.ok()) return {saved};
    return {status, tally_, report_.folder()};
  }

  // One file that cannot be read does not cost the review of the others.
  absl::Status ReviewAll(const std::vector<std::string>& files) {
    for (const std::string& file : files) {
      absl::StatusOr<PgnReader> reader =
          PgnReader::Open(file, options_.dialect);
      if (reader.ok()) RETURN_IF_ERROR(SubmitAll(*reader));
      const absl::Status read =
          reader.ok() ? reader->status() : reader.status();
      if (absl::IsCancelled(read)) return RunInterrupted();
      read_status_.Update(read);
      if (!read.ok() && files.size() > 1) RETURN_IF_ERROR(Skip(read));
    }
    return CollectDownTo(0);
  }

  absl::Status Skip(const absl::Status& fault) {
    observer_.on_skipped_game(fault.message());
    return report_.AddSkipped(fault.message());
  }

  absl::Status SubmitAll(PgnReader& reader) {
    bool warned_of_encoding = false;
    while (std::optional<absl::StatusOr<PgnGame>> game = reader.Next()) {
      if (game->ok()) {
        if (!reader.warning().empty()) observer_.on_warning(reader.warning());
        if (!warned_of_encoding && !IsUtf8(ToPgn(**game))) {
          warned_of_encoding = true;
          observer_.on_warning(reader.Located(
              "it has text that is not UTF-8, which the page cannot show; give "
              "--encoding, such as --encoding=windows-1252"));
        }
        RETURN_IF_ERROR(
            Submit({.game = **std::move(game),
                    .number = earlier_games_ + reader.game_number()}));
      } else {
        ++tally_.skipped;
        RETURN_IF_ERROR(Skip(game->status()));
      }
      RETURN_IF_ERROR(CollectDownTo(kGamesAheadPerThread * options_.threads));
    }
    earlier_games_ += reader.game_number();
    return absl::OkStatus();
  }

  absl::Status Submit(GameReview review) {
    for (const Color side : kColors) {
      const std::string name = review.Player(side);
      if (!name.empty() && names_.size() < kNamesSuggested) {
        names_.insert(Quoted(name));
      }
    }
    if (!review.JudgeOnly(options_.player)) {
      ++tally_.without_player;
      return absl::OkStatus();
    }
    // The journal serves until the first game that it lacks.
    if (journal_.earlier() && RestoreAnalysis(*journal_.earlier(), review)) {
      journal_.Advance();
      return Record(review);
    }
    journal_.DropEarlier();
    pending_.push_back(pool_.Submit(std::move(review)));
    return absl::OkStatus();
  }

  absl::Status Record(GameReview& review) {
    if (observer_.on_game) RETURN_IF_ERROR(observer_.on_game(review));
    tally_.Add(review);
    return report_.Add(review);
  }

  // Reports finished games, waiting for them while too many are pending.
  absl::Status CollectDownTo(size_t most_pending) {
    while (observer_.should_go_on(tally_)) {
      if (pending_.size() <= most_pending) return absl::OkStatus();
      if (pending_.front().wait_for(kTick) != std::future_status::ready) {
        continue;
      }
      GameReview review = pending_.front().get();
      pending_.pop_front();
      RETURN_IF_ERROR(Record(review));
      RETURN_IF_ERROR(journal_.Add(SaveAnalysis(review)));
    }
    return RunInterrupted();
  }

  absl::Status NothingToReview() const {
    std::string cause = "no game could be reviewed";
    if (tally_.without_player > 0) {
      cause = "no player is called " + Quoted(options_.player);
      if (!names_.empty())
        cause += "; its names include " + absl::StrJoin(names_, ", ");
    }
    return InFile(options_.games_path, absl::InvalidArgumentError(cause));
  }

  const ReviewOptions& options_;
  const ReviewObserver& observer_;
  Report report_;
  Journal journal_;
  Tally tally_;
  int64_t earlier_games_ = 0;  // In the files before the current one.
  absl::Status read_status_;
  std::set<std::string> names_;
  std::deque<AnalystPool::Pending> pending_;
  AnalystPool pool_;
};

}  // namespace

ReviewOutcome ReviewFile(const ReviewOptions& options,
                         const ReviewObserver& observer) {
  std::vector<std::string> paths = options.more_paths;
  paths.insert(paths.begin(), options.games_path);
  absl::StatusOr<std::vector<std::string>> files = ListFiles(paths, {".pgn"});
  if (!files.ok()) return {files.status()};
  // A folder of games may hold the last report, which is no input.
  std::erase_if(*files, [&](const std::string& file) {
    std::error_code absent;
    return std::ranges::count(paths, file) == 0 &&
           std::filesystem::equivalent(file, options.folder + Report::kPgnName,
                                       absent);
  });
  absl::StatusOr<Report> report =
      Report::Create(options.folder, {*files, options.force});
  if (!report.ok()) return {report.status()};
  const absl::StatusOr<RunFolder> folder = RunFolder::Open(options.folder);
  if (!folder.ok()) return {folder.status()};
  absl::StatusOr<Journal> journal = OpenJournal(options, *folder);
  if (!journal.ok()) return {journal.status()};
  return FileReview(options, observer, *std::move(report), *std::move(journal))
      .Run(*files);
}

}  // namespace basil
