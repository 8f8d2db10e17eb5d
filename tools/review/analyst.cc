#include "tools/review/analyst.h"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "engine/board/movegen.h"
#include "eval/wdl/wdl.h"
#include "tools/review/explanation.h"

namespace basil {
namespace {

// The game after `plies` moves, with only the history that a repetition could
// reach, so that a long game costs no more for each move than a short one.
Game GameAfter(const GameReview& review, size_t plies) {
  if (plies == 0) return Game(review.game.start);
  constexpr size_t kFiftyMoves = 100;
  const std::span<const ReviewedMove> recent =
      std::span(review.moves).first(plies).last(std::min(plies, kFiftyMoves));
  Game game(recent.front().before);
  for (const ReviewedMove& entry : recent) {
    if (entry.move) {
      game.Play(entry.move);
    } else {
      Position passed = entry.before;
      passed.Pass();
      game = Game(passed);
    }
  }
  return game;
}

// Each evaluator has its own scale, and verdicts and reasons need one. In the
// review's, a pawn is worth about 100, and this score wins half of all
// middlegames.
int InReviewUnits(int score, const Model& model) {
  constexpr double kEvenScore = 85;
  constexpr int kMiddlegameMaterial = 58;
  if (std::abs(score) >= kKnownWin) return score;
  const double scale =
      kEvenScore / WdlModelOf(model.name()).EvenScore(kMiddlegameMaterial);
  return std::clamp(static_cast<int>(score * scale), 1 - kKnownWin,
                    kKnownWin - 1);
}

// `move` and then `reply`, scored for the side that plays `move`.
Line LineThrough(Move move, const Line& reply) {
  Line line = {.moves = reply.moves, .score = -reply.score};
  line.moves.insert(line.moves.begin(), move);
  line.moves.resize(std::min(line.moves.size(), Analyst::kLinePlies));
  if (IsMate(line.score)) line.score += line.score > 0 ? -1 : 1;
  return line;
}

}  // namespace

Analyst::Analyst(const AnalysisSettings& settings, const SearchSignals& signals)
    : settings_(settings),
      signals_(signals),
      searcher_(settings.model, settings.hash_megabytes) {}

// It goes from the last move to the first: each search then finds the game's
// future in the hash table, and a deep sacrifice is known to have worked.
bool Analyst::Analyse(GameReview& review) {
  searcher_.Clear();
  review.moves = UnjudgedMoves(review.game);
  const Game whole = GameAfter(review, review.moves.size());
  const std::optional<Outcome> outcome = whole.outcome();
  const bool drawn = outcome && outcome->result == Result::kDraw;
  Line line = drawn ? Line() : Search(whole);
  for (size_t ply = review.moves.size(); ply-- > 0 && !signals_.stop;) {
    ReviewedMove& move = review.moves[ply];
    const Color mover = move.before.turn();
    const Game game = GameAfter(review, ply);
    move.white_score = ForSide(~mover, line.score);
    line = move.move ? Assess(game, line, review.judged[mover], move)
                     : Search(game);
  }
  review.start_white_score = ForSide(review.game.start.turn(), line.score);
  return !signals_.stop;
}

Line Analyst::Search(const Game& game, std::vector<Move> candidates) {
  Limits limits = settings_.limits;
  limits.search_moves = std::move(candidates);
  SearchResult result = searcher_.Search(game, limits, signals_);
  if (result.lines.empty()) return {.moves = {}, .score = result.score};
  Line& line = result.lines.front();
  line.moves.resize(std::min(line.moves.size(), kLinePlies));
  line.score = InReviewUnits(line.score, *settings_.model);
  return std::move(line);
}

// `played` has been searched further than any other move, so its score stands.
Line Analyst::BestLine(const Game& game, const Line& played) {
  const Move move = played.moves.front();
  Line best = Search(game);
  if (best.moves.front() == move) {
    if (IsDecisive(best.score) && !IsDecisive(played.score)) return best;
    if (!JudgeMove(best.score, played.score)) return played;
    // The search fell into the same trap. Was there a way around it?
    std::vector<Move> others;
    for (const Move other : LegalMoves(game.position())) {
      if (other != move) others.push_back(other);
    }
    if (others.empty()) return played;
    best = Search(game, std::move(others));
  }
  return best.score > played.score ? best : played;
}

// Returns the best line in the position before `move`.
Line Analyst::Assess(const Game& game, const Line& reply, bool judged,
                     ReviewedMove& move) {
  const Line played = LineThrough(move.move, reply);
  Line best = BestLine(game, played);
  if (best.moves.front() == move.move) return best;
  move.loss = LostChances(best.score, played.score);
  const std::optional<Severity> severity = JudgeMove(best.score, played.score);
  if (judged && severity) {
    move.mistake = {
        .severity = *severity,
        .reason = ExplainMistake(game, best, played, *settings_.handcrafted),
        .better = best.moves,
        .refutation = {played.moves.begin() + 1, played.moves.end()}};
  }
  return best;
}

}  // namespace basil
