#include "tools/match/match_folder.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/pgn/writer.h"
#include "tools/html/page.h"
#include "tools/match/summary.h"

namespace basil {
namespace {

constexpr absl::string_view kJournalName = "match.journal";
constexpr absl::string_view kGamesName = "games.pgn";
constexpr absl::string_view kScoreName = "score.txt";
constexpr absl::string_view kPageName = "index.html";

// The number of games, the concurrency and the SPRT may change between calls.
std::string SettingsOf(const MatchPlan& plan) {
  const GameRules& rules = plan.rules;
  std::string text = absl::StrCat(
      DescribeEngines(plan.AllEngines()),
      " openings=", plan.openings.Fingerprint(), " paired=", plan.paired,
      " time_margin=", rules.time_margin.count(), " tablebase_pieces=",
      rules.tablebase ? rules.tablebase->max_pieces() : 0);
  if (rules.adjudication) {
    absl::StrAppend(&text, " win_score=", rules.adjudication->win_score,
                    " draw_score=", rules.adjudication->draw_score);
  }
  if (plan.gauntlet) text += " gauntlet";
  return text;
}

// As much of it as a score needs.
MatchGame GameOf(const nlohmann::json& entry) {
  MatchGame game;
  game.number = entry.at("number");
  game.pairing = entry.value("pairing", 0);
  game.first_color = entry.at("first_color");
  game.record.result = entry.at("result").get<Result>();
  game.termination = entry.at("ending");
  for (const Color color : kColors) {
    game.searches[color] =
        SearchTotals::FromNumbers(entry.at("searches").at(color));
  }
  return game;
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

absl::StatusOr<MatchFolder> MatchFolder::Open(const std::string& path,
                                              const MatchPlan& plan,
                                              const OverwritePolicy& policy,
                                              std::span<MatchScore> scores) {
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
  ASSIGN_OR_RETURN(
      Journal journal,
      Journal::Open(folder, kJournalName, SettingsOf(plan), Journal::kRefuse));

  ASSIGN_OR_RETURN(AtomicFile rebuilt, AtomicFile::Create(games_path));
  MatchPage page;
  for (; journal.earlier(); journal.Advance()) {
    const MatchGame game = GameOf(*journal.earlier());
    scores[game.pairing].Add(game, plan.paired);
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
