#include "tools/match/plan_flags.h"

#include <cmath>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/numbers.h"
#include "engine/base/status_macros.h"
#include "engine/openings/flags.h"
#include "engine/run/flags.h"
#include "engine/tablebase/syzygy.h"

ABSL_FLAG(int64_t, games, 0,
          "Games for each two engines. 0 means 100, or until --sprt decides, "
          "or with --once "
          "the whole book.");
ABSL_FLAG(
    std::string, tc, "",
    "The clock, as [MOVES/][MINUTES:]SECONDS[+INCREMENT] or inf. With no limit "
    "given at all, 10+0.1.");
ABSL_FLAG(std::string, movetime, "", "Milliseconds a move.");
ABSL_FLAG(std::string, depth, "", "Plies a move.");
ABSL_FLAG(std::string, nodes, "", "Nodes a move.");
ABSL_FLAG(std::string, options, "",
          "UCI options for all engines, as NAME=VALUE,NAME=VALUE.");
ABSL_FLAG(std::string, openings, "",
          "A file of EPD, FEN with moves or PGN, or a Polyglot book. Without "
          "it, openings are random.");
ABSL_FLAG(int, random_plies, 6, "The length of a random opening.");
ABSL_FLAG(
    std::optional<uint64_t>, seed, std::nullopt,
    "Picks the openings and their order. Unset, a new match draws its own.");
ABSL_FLAG(bool, chess960, false, "Play Chess960.");
ABSL_FLAG(bool, once, false,
          "Play each opening once, with the first engine to move.");
ABSL_FLAG(int, concurrency, 1, "Games played at a time.");
ABSL_FLAG(bool, ponder, false, "Both engines think on the opponent's time.");
ABSL_FLAG(bool, adjudicate, true,
          "End a game once both engines' scores agree on the result.");
ABSL_FLAG(int, win_score, basil::AdjudicationRules().win_score,
          "The score, in centipawns, that counts toward an adjudicated win.");
ABSL_FLAG(int, draw_score, basil::AdjudicationRules().draw_score,
          "Scores within this of zero count toward an adjudicated draw.");
ABSL_FLAG(std::string, syzygy, "",
          "Folders of Syzygy tables, separated by colons, to end games by. The "
          "engines do not get them.");
ABSL_FLAG(std::vector<std::string>, sprt, {},
          "ELO0,ELO1[,ALPHA,BETA]: stop once the first engine's lead is shown "
          "to be the one or the other. Both error rates default to 0.05.");
ABSL_FLAG(bool, normalised, false,
          "The bounds of --sprt are in normalised Elo, as Fishtest's are.");
ABSL_FLAG(bool, gauntlet, false,
          "Of three or more engines, only the first plays the others.");
ABSL_FLAG(int, time_margin, 0, "Milliseconds that a clock may be overstepped.");
ABSL_FLAG(double, timeout, 60,
          "Seconds until an engine that is starting, or moving without a "
          "clock, counts as hung.");

namespace basil {
namespace {

constexpr int64_t kUntilDecided = 1'000'000'000;

absl::StatusOr<std::vector<EngineSpec>> EnginesFromFlags(
    const Arguments& arguments) {
  RETURN_IF_ERROR(Require(arguments.size() >= 2 && arguments.size() <= 100,
                          "give two engines, or up to 100; see --help"));
  ASSIGN_OR_RETURN(
      MoveLimits limits,
      ParseMoveLimits(absl::GetFlag(FLAGS_tc), absl::GetFlag(FLAGS_movetime),
                      absl::GetFlag(FLAGS_depth), absl::GetFlag(FLAGS_nodes)));
  if (limits == MoveLimits()) limits.clock = *ParseTimeControl("10+0.1");
  ASSIGN_OR_RETURN(std::vector<OptionSetting> options,
                   ParseOptionSettings(absl::GetFlag(FLAGS_options)));
  if (absl::GetFlag(FLAGS_ponder)) options.push_back({"Ponder", "true"});
  return ParseEngineSpecs(arguments, options, limits);
}

absl::StatusOr<Openings> OpeningsFromFlags(const MatchPlan& plan, bool begun) {
  const Variant variant =
      absl::GetFlag(FLAGS_chess960) ? Variant::kChess960 : Variant::kStandard;
  const uint64_t seed = SettleSeed(FLAGS_seed, begun);
  const std::string book = absl::GetFlag(FLAGS_openings);
  if (!book.empty()) {
    ASSIGN_OR_RETURN(const OpeningFormat format, OpeningFormatFromFlags());
    // No test that can be played out needs more.
    constexpr int64_t kSprtOpenings = 250'000;
    const int64_t wanted = plan.games == kUntilDecided ? kSprtOpenings
                           : plan.games <= 0
                               ? INT64_MAX
                               : plan.games / (plan.paired ? 2 : 1);
    return Openings::FromBook(book, variant, seed, format, wanted);
  }
  const int plies = absl::GetFlag(FLAGS_random_plies);
  RETURN_IF_ERROR(RequireRange("--random_plies", plies, 0, 100));
  return Openings::FromRandomMoves(plies, variant, seed);
}

absl::StatusOr<std::optional<Sprt>> SprtFromFlags() {
  const std::vector<std::string> words = absl::GetFlag(FLAGS_sprt);
  Sprt sprt = {.normalised = absl::GetFlag(FLAGS_normalised)};
  if (words.empty()) {
    RETURN_IF_ERROR(Require(!sprt.normalised, "--normalised needs --sprt"));
    return std::nullopt;
  }
  const std::array fields = {&sprt.elo0, &sprt.elo1, &sprt.alpha, &sprt.beta};
  bool valid = words.size() == 2 || words.size() == 4;
  for (size_t i = 0; valid && i < words.size(); ++i) {
    valid =
        absl::SimpleAtod(words[i], fields[i]) && std::abs(*fields[i]) <= 1000;
  }
  RETURN_IF_ERROR(Require(
      valid && sprt.elo0 < sprt.elo1 && std::min(sprt.alpha, sprt.beta) > 0 &&
          std::max(sprt.alpha, sprt.beta) < 0.5,
      "--sprt takes two rising Elo bounds within 1000, and perhaps two error "
      "rates between 0 and 0.5, such as 0,5 or 0,5,0.05,0.1"));
  RETURN_IF_ERROR(
      Require(!sprt.normalised || std::max(-sprt.elo0, sprt.elo1) <= 100,
              "normalised bounds must be within 100"));
  return sprt;
}

absl::Status Validate(const MatchPlan& plan) {
  RETURN_IF_ERROR(Require(plan.games > 0, "--games cannot be negative"));
  RETURN_IF_ERROR(
      Require(!plan.paired || plan.games % 2 == 0,
              "--games must be even: openings are played in pairs"));
  RETURN_IF_ERROR(Require(plan.paired || !plan.sprt,
                          "--sprt needs pairs, which --once does not play"));
  RETURN_IF_ERROR(Require(plan.more_engines.empty() || !plan.sprt,
                          "--sprt compares two engines"));
  RETURN_IF_ERROR(RequireRange("--concurrency", plan.concurrency, 1, 1024));
  RETURN_IF_ERROR(Require(plan.rules.time_margin >= Seconds(0),
                          "--time_margin cannot be negative"));
  return Require(plan.rules.timeout > Seconds(0), "--timeout must be positive");
}

}  // namespace

absl::StatusOr<MatchPlan> PlanFromFlags(const Arguments& arguments,
                                        bool begun) {
  MatchPlan plan;
  ASSIGN_OR_RETURN(const auto engines, EnginesFromFlags(arguments));
  plan.engines = {engines[0], engines[1]};
  plan.more_engines = {engines.begin() + 2, engines.end()};
  plan.gauntlet = absl::GetFlag(FLAGS_gauntlet) && engines.size() > 2;
  ASSIGN_OR_RETURN(plan.sprt, SprtFromFlags());
  plan.paired = !absl::GetFlag(FLAGS_once);
  plan.games = absl::GetFlag(FLAGS_games);
  const bool whole_book =
      !plan.paired && !absl::GetFlag(FLAGS_openings).empty();
  if (plan.games == 0 && !whole_book)
    plan.games = plan.sprt ? kUntilDecided : 100;
  ASSIGN_OR_RETURN(plan.openings, OpeningsFromFlags(plan, begun));
  if (plan.games == 0) plan.games = plan.openings.book_size();
  plan.concurrency = absl::GetFlag(FLAGS_concurrency);
  AdjudicationRules& adjudication = plan.rules.adjudication.emplace();
  ASSIGN_OR_RETURN(adjudication.win_score,
                   FlagWithin(FLAGS_win_score, 1, 30'000));
  ASSIGN_OR_RETURN(adjudication.draw_score,
                   FlagWithin(FLAGS_draw_score, 0, 30'000));
  if (!absl::GetFlag(FLAGS_adjudicate)) plan.rules.adjudication.reset();
  if (const std::string path = absl::GetFlag(FLAGS_syzygy); !path.empty()) {
    ASSIGN_OR_RETURN(plan.rules.tablebase, OpenSyzygy(path));
  }
  plan.rules.time_margin = Seconds(absl::GetFlag(FLAGS_time_margin) / 1000.0);
  plan.rules.timeout = Seconds(absl::GetFlag(FLAGS_timeout));
  RETURN_IF_ERROR(Validate(plan));
  return plan;
}

}  // namespace basil
