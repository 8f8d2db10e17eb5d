#include "eval/nnue/nnue.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/notation/fen.h"
#include "eval/endgame/known_endings.h"
#include "eval/nnue/network_evaluator.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/output_layers.h"

namespace basil {
namespace {

int WhiteScore(const Network& network, const Setup& setup) {
  return ForSide(setup.turn, BelowKnownWin(ReferenceScore(network, setup)));
}

// One rank of a board that shows each piece's worth.
std::string RankOfWorths(const NnueModel& model, const Setup& setup, int rank) {
  std::string text = absl::StrFormat("%d", rank + 1);
  for (const Square square : Squares(RankMask(rank))) {
    const Piece piece = setup.board[square];
    std::string cell(1, piece == kNoPiece ? '.' : PieceLetter(piece));
    if (TypeOf(piece) < kKing)
      absl::StrAppendFormat(&cell, " %d", model.PieceWorth(setup, square));
    absl::StrAppendFormat(&text, "  %-6s", cell);
  }
  return text;
}

// What the patterns from `first` up to `end` add to White's score.
std::string PatternsNote(absl::string_view name, int first, int end,
                         const Network& network, const Setup& setup) {
  Network without = network;
  const int width = network.architecture.width;
  std::fill(without.pattern_weights.begin() + first * width,
            without.pattern_weights.begin() + end * width, 0);
  return absl::StrFormat(
      "The %s are worth %+d to White.", name,
      WhiteScore(network, setup) - WhiteScore(without, setup));
}

}  // namespace

std::string NnueModel::fingerprint() const { return Fingerprint(network_); }

std::string NnueModel::description() const {
  const Architecture& shape = network_.architecture;
  std::string hidden;
  if (!shape.hidden_widths.empty()) {
    hidden =
        absl::StrFormat(" plus %d -> %s -> 1", shape.DenseLayers()[0].inputs,
                        absl::StrJoin(shape.hidden_widths, " -> "));
  }
  return absl::StrFormat(
      "nnue %s, (%d%s%s -> %d)x2 -> 1%s with %d output buckets, using %s",
      fingerprint(), shape.inputs(), shape.pawn_pairs ? " + pawn pairs" : "",
      shape.threats ? " + threats" : "", shape.width, hidden,
      shape.output_buckets, SimdName());
}

std::unique_ptr<Evaluator> NnueModel::NewEvaluator() const {
  return NewNetworkEvaluator(network_);
}

int NnueModel::PieceWorth(const Setup& setup, Square square) const {
  Setup without = setup;
  without.board[square] = kNoPiece;
  return ForSide(ColorOf(setup.board[square]),
                 WhiteScore(network_, setup) - WhiteScore(network_, without));
}

Explanation NnueModel::Explain(const Position& position) const {
  if (const auto known = ExplainKnownEnding(position)) return *known;
  const Setup setup = position.ToSetup();
  Explanation explanation = {
      .rows = {},
      .notes = {description(), "What each piece is worth to its owner:"},
      .white_score = WhiteScore(network_, setup)};
  for (int rank = 7; rank >= 0; --rank) {
    explanation.notes.push_back(RankOfWorths(*this, setup, rank));
  }
  explanation.notes.emplace_back(
      "   a       b       c       d       e       f       g       h");
  const Architecture& shape = network_.architecture;
  if (shape.pawn_pairs) {
    explanation.notes.push_back(
        PatternsNote("pawn pairs", 0, kPawnPairInputs, network_, setup));
  }
  if (shape.threats) {
    explanation.notes.push_back(PatternsNote("threats", shape.first_threat(),
                                             shape.pattern_inputs(), network_,
                                             setup));
  }
  return explanation;
}

}  // namespace basil
