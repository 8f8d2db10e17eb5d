#include "tools/review/saved_review.h"

#include <optional>
#include <string>
#include <utility>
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

// The words are saved too, so a claim keeps only what a page can draw.
nlohmann::json SaveClaims(const Claims& claims) {
  nlohmann::json saved = nlohmann::json::array();
  for (const Claim& claim : claims) {
    nlohmann::json pieces = nlohmann::json::array();
    for (const NamedPiece& named : claim.pieces)
      pieces.push_back(
          nlohmann::json::array({SquareName(named.square), named.plies}));
    saved.push_back({{"kind", claim.kind},
                     {"line", SaveLine(claim.line)},
                     {"pieces", pieces},
                     {"threats", SaveLine(claim.threats)}});
  }
  return saved;
}

std::optional<Claims> RestoreClaims(const Position& position,
                                    const nlohmann::json& saved) {
  Claims claims;
  for (const nlohmann::json& entry : saved) {
    Claim claim = {entry.at("kind"), RestoreLine(position, entry.at("line"))};
    if (claim.kind >= ClaimKind::kCount) return std::nullopt;
    const Combination line(position, claim.line);
    for (const nlohmann::json& piece : entry.at("pieces")) {
      const std::optional<Square> square =
          ParseSquare(piece.at(0).get<std::string>());
      const int plies = piece.at(1);
      if (!square || plies < 0 || plies > line.size()) return std::nullopt;
      claim.pieces.push_back(line.Name(*square, plies));
      if (claim.pieces.back().piece == kNoPiece) return std::nullopt;
    }
    for (const nlohmann::json& threat :
         entry.value("threats", nlohmann::json::array())) {
      Position passed = line.end();
      if (passed.InCheck()) return std::nullopt;
      passed.Pass();
      claim.threats.push_back(
          ParseUciMove(passed, threat.get<std::string>()).value());
    }
    claims.push_back(std::move(claim));
  }
  return claims;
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
                    {"claims", SaveClaims(mistake->reason.claims)},
                    {"better", SaveLine(mistake->better)},
                    {"refutation", SaveLine(mistake->refutation)}});
    }
    if (move.merit) saved["merit"] = *move.merit;
    if (move.repeated) saved["repeated"] = *move.repeated;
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
    if (saved.contains("merit")) move.merit = saved.at("merit").get<Merit>();
    if (saved.contains("repeated"))
      move.repeated = saved.at("repeated").get<bool>();
    if (move.merit > Merit::kSacrifice) return false;
    if (!saved.contains("severity")) continue;
    const std::optional<Claims> claims = RestoreClaims(
        move.before, saved.value("claims", nlohmann::json::array()));
    if (!claims) return false;
    move.mistake = {.severity = saved.at("severity"),
                    .reason = {saved.at("cause"), saved.at("reason"), *claims},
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
