#include "tools/review/saved_review.h"

#include <string>
#include <vector>

#include "engine/io/checksum.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/writer.h"

namespace basil {
namespace {

std::vector<std::string> SaveLine(const std::vector<Move>& moves) {
  std::vector<std::string> words;
  for (const Move move : moves)
    words.push_back(ToUci(move, Variant::kChess960));
  return words;
}

std::vector<Move> RestoreLine(Position position,
                              const std::vector<std::string>& words) {
  std::vector<Move> moves;
  for (const std::string& word : words) {
    moves.push_back(ParseUciMove(position, word).value());
    position.Play(moves.back());
  }
  return moves;
}

}  // namespace

nlohmann::json SaveAnalysis(const GameReview& review) {
  nlohmann::json moves = nlohmann::json::array();
  for (const ReviewedMove& move : review.moves) {
    nlohmann::json saved = {{"score", move.white_score}, {"loss", move.loss}};
    if (const std::optional<Mistake>& mistake = move.mistake) {
      saved.update({{"severity", mistake->severity},
                    {"cause", mistake->reason.cause},
                    {"reason", mistake->reason.text},
                    {"better", SaveLine(mistake->better)},
                    {"refutation", SaveLine(mistake->refutation)}});
    }
    moves.push_back(saved);
  }
  return {{"game", Crc32(ToPgn(review.game))},
          {"score", review.start_white_score},
          {"moves", moves}};
}

bool RestoreAnalysis(const nlohmann::json& entry, GameReview& review) try {
  if (entry.at("game") != Crc32(ToPgn(review.game))) return false;
  review.start_white_score = entry.at("score");
  review.moves = UnjudgedMoves(review.game);
  for (size_t ply = 0; ReviewedMove & move : review.moves) {
    const nlohmann::json& saved = entry.at("moves").at(ply++);
    move.white_score = saved.at("score");
    move.loss = saved.at("loss");
    if (!saved.contains("severity")) continue;
    move.mistake = {.severity = saved.at("severity"),
                    .reason = {saved.at("cause"), saved.at("reason")},
                    .better = RestoreLine(move.before, saved.at("better")),
                    .refutation = RestoreLine(move.before.After(move.move),
                                              saved.at("refutation"))};
    if (move.mistake->severity > Severity::kBlunder ||
        static_cast<size_t>(move.mistake->reason.cause) >= kCauseNames.size())
      return false;
  }
  return true;
} catch (const std::exception&) {
  return false;
}

}  // namespace basil
