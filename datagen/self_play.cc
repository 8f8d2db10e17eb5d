#include "datagen/self_play.h"

#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/game/adjudicator.h"
#include "engine/game/random_opening.h"
#include "engine/notation/fen.h"
#include "engine/search/score.h"

namespace basil {
namespace {

static_assert(kMate == kStoredMateScore, "convert mate scores to store them");

constexpr int kMaxOpeningAttempts = 1000;

AdjudicationRules RulesOf(const data::Settings& settings) {
  return {.win_score = static_cast<int>(settings.win_score()),
          .win_plies = static_cast<int>(settings.win_plies()),
          .draw_score = static_cast<int>(settings.draw_score()),
          .draw_plies = static_cast<int>(settings.draw_plies()),
          .draw_after_ply = static_cast<int>(settings.draw_after_ply())};
}

}  // namespace

SelfPlayer::SelfPlayer(std::shared_ptr<const Model> model,
                       const data::Header& header,
                       std::span<const Position> book,
                       const Tablebase* tablebase)
    : settings_(header.settings()),
      seed_(header.seed()),
      book_(book),
      tablebase_(tablebase),
      searcher_(std::move(model), static_cast<int>(settings_.hash_mb())) {}

absl::StatusOr<StoredGame> SelfPlayer::Play(uint64_t number,
                                            const std::atomic<bool>& stop) {
  Random random(seed_, number);
  searcher_.Clear();
  const bool chess960 = random.Unit() < settings_.chess960_share();
  for (int attempt = 0; attempt < kMaxOpeningAttempts; ++attempt) {
    if (stop) return absl::CancelledError();
    const std::optional<Position> opening = DrawOpening(chess960, random);
    if (!opening) continue;
    const Game game(*opening);
    const SearchResult search = Search(game);
    if (std::cmp_greater(std::abs(search.score),
                         settings_.max_opening_score())) {
      continue;
    }
    absl::StatusOr<StoredGame> stored = Finish(game, search, stop);
    if (stored.ok()) stored->number = number;
    return stored;
  }
  return absl::FailedPreconditionError(absl::StrCat(
      kMaxOpeningAttempts,
      " openings in a row were already over or scored beyond ",
      settings_.max_opening_score(),
      "; raise max_opening_score, or change the book or random_plies"));
}

std::optional<Position> SelfPlayer::DrawOpening(bool chess960,
                                                Random& random) const {
  Position start = Position::Start();
  if (chess960) {
    start = *Position::FromSetup(Chess960Setup(random.Below(kChess960Count)));
  } else if (!book_.empty()) {
    start = book_[random.Below(book_.size())];
  }
  // The odd ply lets each colour be the first to answer a random move.
  const int plies = static_cast<int>(settings_.random_plies());
  return RandomOpening(start, plies == 0 ? 0 : plies + random.Below(2), random);
}

absl::StatusOr<StoredGame> SelfPlayer::Finish(Game game, SearchResult search,
                                              const std::atomic<bool>& stop) {
  StoredGame stored = {.start = game.start()};
  Adjudicator adjudicator(RulesOf(settings_));
  for (; !stop; search = Search(game)) {
    const int white_score = ForSide(game.position().turn(), search.score);
    stored.plies.push_back({game.position(), search.best_move, white_score});
    game.Play(search.best_move);

    if (const std::optional<Outcome> outcome = game.outcome()) {
      stored.result = outcome->result;
      stored.ending = StoredEnding(outcome->ending);
      return stored;
    }
    if (tablebase_) {
      stored.result = tablebase_->Adjudicate(game.position());
      RETURN_IF_ERROR(tablebase_->status());
      if (stored.result) {
        stored.ending = data::TABLEBASE;
        return stored;
      }
    }
    if (const std::optional<Result> result = adjudicator.Record(white_score)) {
      stored.result = result;
      stored.ending = result == Result::kDraw ? data::ADJUDICATED_DRAW
                                              : data::ADJUDICATED_WIN;
      return stored;
    }
  }
  return absl::CancelledError();
}

SearchResult SelfPlayer::Search(const Game& game) {
  return searcher_.Search(
      game, {.nodes = settings_.hard_nodes(), .soft_nodes = settings_.nodes()});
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
