#include "tools/match/match_folder.h"

#include <cstdlib>
#include <utility>

#include "absl/flags/marshalling.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/pgn/writer.h"
#include "tools/lib/html/page.h"
#include "tools/match/summary.h"

namespace basil {
namespace {

constexpr absl::string_view kJournalName = "match.journal";
constexpr absl::string_view kGamesName = "games.pgn";
constexpr absl::string_view kScoreName = "score.txt";
constexpr absl::string_view kPageName = "index.html";

// The number of games, the concurrency and the SPRT may change between calls.
Settings SettingsOf(const MatchPlan& plan) {
  const GameRules& rules = plan.rules;
  const AdjudicationRules scores =
      rules.adjudication.value_or(AdjudicationRules());
  Settings settings = plan.openings.ToSettings();
  settings.insert(
      {{"engines", DescribeEngines(plan.AllEngines())},
       {"once", absl::UnparseFlag(!plan.paired)},
       {"gauntlet", absl::UnparseFlag(plan.gauntlet)},
       {"time_margin", absl::StrCat(1000 * rules.time_margin.count())},
       {"tablebase_pieces",
        absl::StrCat(rules.tablebase ? rules.tablebase->max_pieces() : 0)},
       {"tablebase_checksum",
        absl::StrCat(rules.tablebase ? rules.tablebase->checksum() : 0)},
       {"adjudicate", absl::UnparseFlag(rules.adjudication.has_value())},
       {"win_score", absl::StrCat(scores.win_score)},
       {"draw_score", absl::StrCat(scores.draw_score)}});
  return settings;
}

Settings SettingsFromText(absl::string_view text) {
  const bool gauntlet = absl::ConsumeSuffix(&text, " gauntlet");
  Settings settings = ParseSettingsText(text, "engines", "openings");
  Openings::RenameTextSettings(settings);
  settings["gauntlet"] = absl::UnparseFlag(gauntlet);
  settings["once"] = absl::UnparseFlag(settings["paired"] == "0");
  settings["adjudicate"] = absl::UnparseFlag(settings.contains("win_score"));
  settings["time_margin"] = absl::StrCat(
      1000 * std::strtod(settings["time_margin"].c_str(), nullptr));
  return settings;
}

// As much of it as a score needs. Nothing if the entry is not this match's.
std::optional<MatchGame> GameOf(const nlohmann::json& entry,
                                size_t pairings) try {
  MatchGame game;
  game.number = entry.at("number");
  game.pairing = entry.value("pairing", 0);
  game.first_color = entry.at("first_color");
  const Result result = entry.at("result");
  game.record.result = result;
  game.termination = entry.at("ending");
  if (IsFault(game.termination))
    game.at_fault =
        entry.value("at_fault", result == Result::kWhiteWins ? kBlack : kWhite);
  for (const Color color : kColors) {
    game.searches[color] =
        SearchTotals::FromNumbers(entry.at("searches").at(color));
  }
  if (game.number < 0 || static_cast<size_t>(game.pairing) >= pairings ||
      game.first_color > kBlack || game.at_fault > kBlack ||
      result > Result::kWhiteWins ||
      static_cast<int>(game.termination) >= kEndingCount ||
      !entry.at("pgn").is_string())
    return std::nullopt;
  return game;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace

MatchFolder::MatchFolder(RunFolder folder, Journal journal, Appender games,
                         const MatchPlan& plan,
                         std::span<const MatchScore> scores, MatchPage page)
    : folder_(std::move(folder)),
      journal_(std::move(journal)),
      games_(std::move(games)),
      plan_(plan),
      scores_(scores),
      page_(std::move(page)) {}

std::optional<Settings> MatchFolder::StoredSettings(const std::string& path) {
  return Journal::StoredSettings(absl::StrCat(path, "/", kJournalName),
                                 SettingsFromText);
}

absl::StatusOr<MatchFolder> MatchFolder::Open(const std::string& path,
                                              const MatchPlan& plan,
                                              const OverwritePolicy& policy,
                                              std::span<MatchScore> scores,
                                              Settings flags) {
  flags.merge(SettingsOf(plan));
  ASSIGN_OR_RETURN(RunFolder folder, RunFolder::Open(path));
  const std::string games_path = folder.Path(kGamesName);
  // Without a journal, any games here are from somewhere else.
  const bool begun = !FileHead(folder.Path(kJournalName)).empty();
  RETURN_IF_ERROR(
      policy.Check(games_path, [&](absl::string_view) { return begun; }));
  RETURN_IF_ERROR(
      policy.Check(folder.Path(kScoreName), Containing("\nGames:   ")));
  RETURN_IF_ERROR(policy.Check(folder.Path(kPageName),
                               Containing(PageSignature(kMatchPageTitle))));
  ASSIGN_OR_RETURN(Journal journal, Journal::Open(folder, kJournalName, flags,
                                                  SettingsFromText));

  ASSIGN_OR_RETURN(AtomicFile rebuilt, AtomicFile::Create(games_path));
  MatchPage page;
  for (; journal.earlier(); journal.Advance()) {
    const std::optional<MatchGame> game =
        GameOf(*journal.earlier(), scores.size());
    if (!game)
      return absl::DataLossError(folder.Path(kJournalName) +
                                 ": an entry is not a game of this match");
    scores[game->pairing].Add(*game, plan.paired);
    page.Record(scores[0].pairs);
    RETURN_IF_ERROR(
        rebuilt.Write(journal.earlier()->at("pgn").get<std::string>()));
  }
  RETURN_IF_ERROR(rebuilt.Commit());
  ASSIGN_OR_RETURN(Appender games, Appender::Open(games_path));
  MatchFolder opened(std::move(folder), std::move(journal), std::move(games),
                     plan, scores, std::move(page));
  RETURN_IF_ERROR(opened.SaveScore(/*running=*/true));
  return opened;
}

absl::Status MatchFolder::Add(const MatchGame& game) {
  const std::string pgn = ToPgn(game.record);
  RETURN_IF_ERROR(journal_.Add(
      {{"number", game.number},
       {"pairing", game.pairing},
       {"first_color", game.first_color},
       {"result", *game.record.result},
       {"ending", game.termination},
       {"at_fault", game.at_fault.value_or(kWhite)},
       {"searches",
        {game.searches[kWhite].ToNumbers(), game.searches[kBlack].ToNumbers()}},
       {"pgn", pgn}}));
  RETURN_IF_ERROR(games_.Append(pgn));
  page_.Record(scores_[0].pairs);
  return Now() < next_save_ ? absl::OkStatus() : SaveScore(/*running=*/true);
}

absl::Status MatchFolder::SaveScore(bool running) {
  next_save_ = Now() + Seconds(2);
  RETURN_IF_ERROR(WriteFile(folder_.Path(kScoreName), Summary(plan_, scores_)));
  return WriteFile(folder_.Path(kPageName),
                   page_.Html(plan_, scores_, running));
}

}  // namespace basil
