#include "datagen/self_play/game_generator.h"

#include <cstdlib>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "datagen/self_play/plausible_moves.h"
#include "datagen/self_play/trade_down.h"
#include "engine/arena/search_player.h"
#include "engine/base/status_macros.h"
#include "engine/game/random_opening.h"
#include "engine/notation/fen.h"
#include "engine/search/score.h"

namespace basil {
namespace {

static_assert(kMate == kStoredMateScore, "convert mate scores to store them");

const std::vector<Position>& Chess960Starts() {
  static const std::vector<Position> kStarts = [] {
    std::vector<Position> starts;
    for (int number = 0; number < kChess960Count; ++number)
      starts.push_back(*Position::FromSetup(Chess960Setup(number)));
    return starts;
  }();
  return kStarts;
}

StoredGame ToStored(const FinishedGame& played, uint64_t number) {
  StoredGame stored = {.number = number,
                       .start = played.game.start(),
                       .result = played.outcome.result,
                       .ending = StoredEnding(played.outcome.ending)};
  Position position = stored.start;
  for (size_t ply = 0; const Move move : played.game.moves()) {
    stored.plies.push_back({position, move, played.white_scores[ply++]});
    position.Play(move);
  }
  return stored;
}

AdjudicationRules RulesOf(const data::Settings& settings) {
  return {.win_score = static_cast<int>(settings.win_score()),
          .win_plies = static_cast<int>(settings.win_plies()),
          .draw_score = static_cast<int>(settings.draw_score()),
          .draw_plies = static_cast<int>(settings.draw_plies()),
          .draw_after_ply = static_cast<int>(settings.draw_after_ply())};
}

constexpr int kMostMenInAnEnding = 16;

AdjudicationRules UntilTheMiddlegameEnds(AdjudicationRules rules) {
  rules.win_score = 600;
  rules.win_plies = 3;
  rules.draw_men = kMostMenInAnEnding;
  return rules;
}

class SearchSelfPlayer final : public SelfPlayer {
 public:
  SearchSelfPlayer(std::shared_ptr<const Model> model,
                   const data::Settings& settings)
      : player_(
            std::move(model), static_cast<int>(settings.hash_mb()),
            {.nodes = settings.hard_nodes(), .soft_nodes = settings.nodes()}) {}

  absl::Status NewGame() override {
    player_.NewGame();
    return absl::OkStatus();
  }
  absl::StatusOr<int> Assess(const Position& opening) override {
    return player_.Assess(opening);
  }
  absl::StatusOr<FinishedGame> Play(const Position& opening,
                                    const Adjudication& adjudication,
                                    const std::atomic<bool>& stop) override {
    return PlayGame({&player_, &player_}, opening, adjudication,
                    [&] { return stop.load(); });
  }

 private:
  SearchPlayer player_;
};

}  // namespace

std::unique_ptr<SelfPlayer> NewSearchSelfPlayer(
    std::shared_ptr<const Model> model, const data::Settings& settings) {
  return std::make_unique<SearchSelfPlayer>(std::move(model), settings);
}

GameGenerator::GameGenerator(std::unique_ptr<SelfPlayer> player,
                             const data::Header& header,
                             std::span<const Position> book,
                             const Tablebase* tablebase,
                             std::unique_ptr<Evaluator> evaluator)
    : settings_(header.settings()),
      seed_(header.seed()),
      book_(book),
      tablebase_(tablebase),
      player_(std::move(player)),
      evaluator_(std::move(evaluator)) {}

absl::StatusOr<StoredGame> GameGenerator::Play(uint64_t number,
                                               const std::atomic<bool>& stop) {
  Random random(seed_, number);
  RETURN_IF_ERROR(player_->NewGame());
  const double variant = random.Unit();
  const bool chess960 = variant < settings_.chess960_share();
  const bool middlegame = settings_.middlegames_share() > 0 &&
                          random.Unit() < settings_.middlegames_share();
  OpeningSampler sampler = {
      .book = chess960 ? Chess960Starts() : book_,
      .random_plies = static_cast<int>(settings_.random_plies()),
      .either_side_moves = true};
  if (variant >= 1 - settings_.double_chess960_share()) {
    sampler.lead_in = [&](const Position&) {
      const int whites = random.Below(kChess960Count);
      return *Position::FromSetup(
          DoubleChess960Setup(whites, random.Below(kChess960Count)));
    };
  } else if (const int plies = static_cast<int>(settings_.plausible_plies())) {
    const bool ending =
        !chess960 && !middlegame &&
        variant < settings_.chess960_share() + settings_.endings_share();
    sampler.lead_in = [&, plies, ending](const Position& start) {
      const Position opened =
          AfterPlausibleMoves(start, plies, *evaluator_, random);
      if (!ending) return opened;
      return AfterPlausibleMoves(TradedDown(opened, random), plies / 2,
                                 *evaluator_, random);
    };
  }
  absl::StatusOr<int> score = 0;
  const std::optional<Position> opening =
      sampler.Draw(random, [&](const Position& position, int) {
        score = player_->Assess(position);
        return stop || !score.ok() ||
               std::cmp_less_equal(std::abs(*score),
                                   settings_.max_opening_score());
      });
  RETURN_IF_ERROR(score.status());
  if (!opening) {
    return absl::FailedPreconditionError(absl::StrCat(
        sampler.max_attempts,
        " openings in a row were already over or scored beyond ",
        settings_.max_opening_score(),
        "; raise max_opening_score, or change the book or random_plies"));
  }
  // A book's opening may be an ending already.
  const bool stops_early =
      middlegame && Count(opening->occupied()) > kMostMenInAnEnding;
  const AdjudicationRules rules =
      stops_early ? UntilTheMiddlegameEnds(RulesOf(settings_))
                  : RulesOf(settings_);
  ASSIGN_OR_RETURN(const FinishedGame played,
                   player_->Play(*opening, {rules, tablebase_}, stop));
  StoredGame stored = ToStored(played, number);
  // Those that have a result by now would be a biased sample of results.
  if (stops_early) {
    stored.result.reset();
    stored.ending = data::ENDING_UNKNOWN;
  }
  return stored;
}

uint64_t EngineSignature(std::shared_ptr<const Model> model) {
  constexpr const char* kFens[] = {
      "r1bqkb1r/pp3ppp/2n1pn2/2pp4/3P1B2/2P1PN2/PP3PPP/RN1QKB1R w KQkq - 0 6",
      "2r2rk1/1b2qppp/p3p3/1p1nP3/3N2Q1/1B6/PP3PPP/2RR2K1 b - - 3 21",
      "8/5pk1/1r4p1/p6p/P1R4P/1P3KP1/8/8 w - - 40 60",
      "8/8/3k4/2p5/2P1K3/3B4/5n2/8 w - - 0 70",
  };
  Searcher searcher(std::move(model), /*hash_megabytes=*/1);
  uint64_t nodes = 0;
  for (const char* fen : kFens) {
    nodes +=
        searcher.Search(Game(*ParseFen(fen)), {.soft_nodes = 10'000}).nodes;
  }
  return nodes;
}

}  // namespace basil
