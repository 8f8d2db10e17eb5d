#include "tools/review/analyst.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/board/movegen.h"
#include "eval/wdl/wdl.h"
#include "tools/review/explanation.h"
#include "tools/review/table_verdict.h"
#include "tools/review/wording.h"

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

// A search may promote to anything where the new piece is taken at once.
Line WithNaturalPromotion(const Position& position, Line line) {
  if (line.moves.size() < 2) return line;
  Move& move = line.moves.front();
  if (move.kind() != Move::kPromotion || line.moves[1].to() != move.to())
    return line;
  const Move queening = Move::Promotion(move.from(), move.to(), kQueen);
  if (IsLegal(position.After(queening), line.moves[1])) move = queening;
  return line;
}

// The reply wins a piece or more, which the best move would have kept.
bool IsGiveaway(const Game& game, const Line& best, const Line& played) {
  constexpr int kLeastGain = 200;
  constexpr int kLeastScoreLoss = 75;
  constexpr size_t kPlies = 4;
  const Position& position = game.position();
  const auto gain = [&](const Line& line) {
    return SettledGain(
        position,
        std::span(line.moves).first(std::min(line.moves.size(), kPlies)),
        position.turn());
  };
  return !IsDecisive(played.score) &&
         best.score - played.score >= kLeastScoreLoss &&
         gain(played) <= -kLeastGain && gain(best) - gain(played) >= kLeastGain;
}

// Changes the nodes and time by `factor`, and the depth about as much.
Limits Scaled(Limits limits, double factor) {
  if (limits.nodes) limits.nodes = std::ceil(*limits.nodes * factor);
  if (limits.move_time) {
    limits.move_time =
        std::chrono::ceil<Milliseconds>(*limits.move_time * factor);
  }
  if (limits.depth) {
    const int plies = static_cast<int>(std::lround(std::log2(factor)));
    limits.depth = std::max(*limits.depth + plies, 1);
  }
  return limits;
}

// Any other reason rests on quiet moves, which a longer search may not play.
// And where much more than a pawn is lost, it may find what else.
bool IsConcrete(const Reason& reason, int score_loss) {
  constexpr int kMostThatAPawnExplains = 200;
  constexpr Prize kOnePawn = {.pieces = {1}};
  constexpr std::array kConcrete = {
      Cause::kMateAllowed,  Cause::kMateMissed,     Cause::kDrawAllowed,
      Cause::kMaterialLost, Cause::kMaterialMissed, Cause::kEnPrise,
      Cause::kThreatIgnored};
  return std::ranges::count(kConcrete, reason.cause) > 0 &&
         (reason.claims.front().prize != kOnePawn ||
          score_loss <= kMostThatAPawnExplains);
}

// A claim takes several searches to test, so each is a short one.
constexpr double kProbeShare = 1.0 / 3;
constexpr double kSecondLookShare = 3;

}  // namespace

int InReviewUnits(int score, const Model& model, const Position& position) {
  constexpr double kEvenScore = 80;
  if (IsDecisive(score)) return score;
  return CompressLead(score * kEvenScore /
                      WdlModelOf(model.name()).EvenScore(MaterialOf(position)));
}

std::string MethodOf(const AnalysisSettings& analysis) {
  const Limits& limits = analysis.limits;
  std::vector<std::string> parts;
  if (limits.move_time) {
    parts.push_back(absl::StrCat(limits.move_time->count(), " ms"));
  }
  if (limits.nodes) parts.push_back(absl::StrCat(*limits.nodes, " nodes"));
  if (limits.depth) parts.push_back(absl::StrCat("depth ", *limits.depth));
  std::string method =
      absl::StrCat("Basil (", analysis.model->name(), "), ",
                   absl::StrJoin(parts, " or "), " a position");
  if (analysis.tablebase) {
    absl::StrAppend(&method, ", and tablebases of up to ",
                    analysis.tablebase->max_pieces(), " pieces");
  }
  return method;
}

Analyst::Analyst(const AnalysisSettings& settings, const SearchSignals& signals)
    : settings_(settings),
      signals_(signals),
      searcher_(settings.model, settings.hash_megabytes) {}

Analysis::Analysis(GameReview review) : review_(std::move(review)) {
  review_.moves = UnjudgedMoves(review_.game);
  searches_.resize(review_.moves.size() + 1);
}

bool Analyst::Analyse(GameReview& review) {
  Analysis analysis(std::move(review));
  for (size_t part = 0; part < analysis.parts(); ++part)
    SearchPart(analysis, part);
  Conclude(analysis);
  for (size_t part = 0; part < analysis.parts(); ++part)
    JudgePart(analysis, part);
  review = std::move(analysis.review());
  return !signals_.stop;
}

// It goes from the last move to the first, so that each search finds the game's
// future in the hash table.
void Analyst::SearchPart(Analysis& analysis, size_t part) {
  const GameReview& review = analysis.review_;
  const size_t first = part * Analysis::kPartPlies;
  size_t ply = std::min(first + Analysis::kPartPlies - 1, review.moves.size());
  searcher_.Clear();
  const Game last = GameAfter(review, ply);
  const std::optional<Outcome> outcome = last.outcome();
  const bool drawn =
      ply == review.moves.size() && outcome && outcome->result == Result::kDraw;
  Line line = analysis.searches_[ply].best.emplace(
      drawn ? Line() : Search(last, settings_.limits));
  while (ply-- > first && !signals_.stop) {
    line = BestLine(GameAfter(review, ply),
                    LineThrough(review.moves[ply].move, line),
                    analysis.searches_[ply]);
  }
}

// Carries each score back through the whole game, so that a deep sacrifice is
// known to have worked. Nearly every search that this needs has been made.
void Analyst::Conclude(Analysis& analysis) {
  if (signals_.stop) return;
  GameReview& review = analysis.review_;
  searcher_.Clear();
  Line line = *analysis.searches_.back().best;
  for (size_t ply = review.moves.size(); ply-- > 0 && !signals_.stop;) {
    ReviewedMove& move = review.moves[ply];
    const Color mover = move.before.turn();
    const Game game = GameAfter(review, ply);
    const Line played = LineThrough(move.move, line);
    move.white_score = ForSide(~mover, line.score);
    line = BestLine(game, played, analysis.searches_[ply]);
    analysis.searches_[ply].better = line;
    analysis.searches_[ply].played = played;
  }
  review.start_white_score = ForSide(review.game.start.turn(), line.score);
}

void Analyst::JudgePart(Analysis& analysis, size_t part) {
  GameReview& review = analysis.review_;
  const size_t first = part * Analysis::kPartPlies;
  size_t ply = std::min(first + Analysis::kPartPlies, review.moves.size());
  searcher_.Clear();
  while (ply-- > first && !signals_.stop) {
    ReviewedMove& move = review.moves[ply];
    const Analysis::Searches& searches = analysis.searches_[ply];
    if (!move.move) continue;
    Judge(GameAfter(review, ply), searches.better, searches.played,
          review.judged[move.before.turn()], move);
  }
}

Line Analyst::Search(const Game& game, Limits limits,
                     std::vector<Move> candidates) {
  const Tablebase* tables = settings_.tablebase.get();
  if (tables && TableResult(*tables, game.position())) {
    if (candidates.empty())
      candidates = MovesOtherThan(game.position(), kNoMove);
    candidates = BestByTables(*tables, game, candidates);
  }
  limits.search_moves = std::move(candidates);
  // A depth that is cut short adds little, and leaves a short line.
  if (limits.nodes) limits.soft_nodes = *limits.nodes * 2 / 5;
  SearchResult result = searcher_.Search(game, limits, signals_);
  if (result.lines.empty()) return {.moves = {}, .score = result.score};
  Line& line = result.lines.front();
  line.moves.resize(std::min(line.moves.size(), kLinePlies));
  line.score = InReviewUnits(line.score, *settings_.model, game.position());
  if (tables && !line.moves.empty()) {
    if (const auto known = TableResultAfter(*tables, game, line.moves.front()))
      line.score = ScoreWithin(*known, line.score);
  }
  return std::move(line);
}

Prober Analyst::ProberWithin(const Limits& limits) {
  return
      [this, limits](const Position& position, std::vector<Move> candidates) {
        return Search(Game(position), limits, std::move(candidates));
      };
}

// `played` has been searched further than any other move, so its score stands.
Line Analyst::BestLine(const Game& game, const Line& played,
                       Analysis::Searches& searches) {
  const Move move = played.moves.front();
  if (!searches.best) searches.best = Search(game, settings_.limits);
  Line best = WithNaturalPromotion(game.position(), *searches.best);
  if (!move) return best;
  if (best.moves.front() == move) {
    if (IsDecisive(best.score) && !IsDecisive(played.score)) return best;
    if (!JudgeMove(best.score, played.score)) return played;
    // The search fell into the same trap. Was there a way around it?
    std::vector<Move> others = MovesOtherThan(game.position(), move);
    if (others.empty()) return played;
    if (!searches.best_but_played)
      searches.best_but_played =
          Search(game, settings_.limits, std::move(others));
    best = *searches.best_but_played;
  }
  // A verdict needs both moves searched alike. Only the first search sees that
  // a line ends the game or repeats.
  if (JudgeMove(best.score, played.score) && best.score != 0 &&
      !IsDecisive(best.score)) {
    const Move better = best.moves.front();
    if (!searches.confirmed || searches.confirmed->moves.front() != better)
      searches.confirmed = LineAfter(game, better, settings_.limits);
    best = *searches.confirmed;
  }
  return best.score > played.score ? best : played;
}

Line Analyst::LineAfter(Game game, Move move, const Limits& limits) {
  game.Play(move);
  const std::optional<Outcome> outcome = game.outcome();
  const bool drawn = outcome && outcome->result == Result::kDraw;
  return LineThrough(move, drawn ? Line() : Search(game, limits));
}

Mistake Analyst::Explain(const Game& game, const Line& better,
                         const Line& played, Severity severity) {
  const Prober probe = ProberWithin(Scaled(settings_.limits, kProbeShare));
  return {.severity = severity,
          .reason = ReasonFrom(game.position(), played.moves.front(),
                               ExplainMistake(game, better, played, probe)),
          .better = better.moves,
          .refutation = {played.moves.begin() + 1, played.moves.end()}};
}

// Longer searches of both moves may find what the first ones only sensed.
Mistake Analyst::SecondLook(const Game& game, Move move, Mistake first) {
  const Limits limits = Scaled(settings_.limits, kSecondLookShare);
  const Line better = LineAfter(game, first.better.front(), limits);
  const Line played = LineAfter(game, move, limits);
  if (!JudgeMove(better.score, played.score)) return first;
  Mistake second = Explain(game, better, played, first.severity);
  return second.reason.cause == Cause::kUnexplained ? first : second;
}

void Analyst::Judge(const Game& game, const Line& best, const Line& played,
                    bool explain, ReviewedMove& move) {
  std::optional<Wdl> best_result;
  std::optional<Wdl> result;
  if (const Tablebase* tables = settings_.tablebase.get()) {
    best_result = TableResultAfter(*tables, game, best.moves.front());
    result = TableResultAfter(*tables, game, move.move);
  }
  if (best.moves.front() == move.move) {
    // Most moves have an equal, which a glance finds.
    const Prober glance =
        ProberWithin(Scaled(settings_.limits, kProbeShare * kProbeShare));
    if (explain)
      move.merit =
          MeritOf(game, played, glance, ProberWithin(settings_.limits));
    return;
  }
  const bool known = best_result && result;
  if (result == Wdl::kWin || (known && *result >= *best_result)) return;
  move.loss = LostChances(best.score, played.score);
  const std::optional<Severity> severity =
      known || (settings_.giveaways_are_blunders &&
                IsGiveaway(game, best, played))
          ? Severity::kBlunder
          : JudgeMove(best.score, played.score);
  if (!explain || !severity) return;
  move.mistake = Explain(game, best, played, *severity);
  if (*severity != Severity::kInaccuracy &&
      !IsConcrete(move.mistake->reason, best.score - played.score)) {
    move.mistake = SecondLook(game, move.move, *std::move(move.mistake));
  }
  if (!known) return;
  Claims claims = move.mistake->reason.claims;
  const bool unexplained = claims.front().kind == ClaimKind::kBetterLine;
  claims.insert(unexplained ? claims.begin() : claims.end(),
                ResultThrownAway(*best_result, *result));
  move.mistake->reason = ReasonFrom(move.before, move.move, std::move(claims));
}

}  // namespace basil
