#include "tools/board/core/tree.h"

#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "engine/base/status_macros.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/writer.h"
#include "tools/review/page_data.h"

namespace basil::board_core {
namespace {

void Flatten(Position position, const PgnLine& line, size_t parent,
             Json& nodes) {
  for (const PgnMove& move : line.moves) {
    Json node = {{"move", MoveForPage(position, move.move)},
                 {"parent", parent},
                 {"comments", move.comments},
                 {"nags", move.nags}};
    const bool starts_variation =
        &move == &line.moves.front() && nodes.size() > 1;
    if (starts_variation) node["before"] = line.comments;
    const size_t index = nodes.size();
    nodes.push_back(node);
    for (const PgnLine& variation : move.variations)
      Flatten(position, variation, parent, nodes);
    PlayOrPass(position, move.move);
    parent = index;
  }
}

Json TreeOf(const PgnGame& game) {
  Json nodes = Json::array(
      {{{"parent", -1}, {"move", ""}, {"comments", game.main_line.comments}}});
  Flatten(game.start, game.main_line, 0, nodes);
  Json tags = Json::array();
  for (const auto& [name, value] : game.tags)
    tags.push_back(Json::array({name, value}));
  return {{"fen", ToFen(game.start)},
          {"chess960", game.variant == Variant::kChess960},
          {"tags", tags},
          {"result", std::string(ResultText(game.result))},
          {"nodes", nodes}};
}

// The first node is the root, and each other comes after its parent.
bool IsTree(const Json& nodes) {
  if (!nodes.is_array() || nodes.empty()) return false;
  for (size_t i = 1; i < nodes.size(); ++i) {
    if (nodes[i].at("parent").get<size_t>() >= i) return false;
  }
  return true;
}

class TreeWriter {
 public:
  explicit TreeWriter(const Json& nodes)
      : nodes_(nodes), children_(nodes.size()) {
    for (size_t i = 1; i < nodes.size(); ++i)
      children_[nodes[i].at("parent")].push_back(i);
  }

  absl::StatusOr<PgnLine> MainLine(const Position& start) const {
    PgnLine line;
    if (!children_[0].empty()) {
      ASSIGN_OR_RETURN(line, LineFrom(start, children_[0][0]));
    }
    line.comments = Texts(0, "comments");
    return line;
  }

 private:
  std::vector<std::string> Texts(size_t node, const char* field) const {
    return nodes_[node].value(field, std::vector<std::string>());
  }

  absl::StatusOr<PgnLine> LineFrom(Position position, size_t node) const {
    PgnLine line = {.comments = Texts(node, "before"), .moves = {}};
    for (;; node = children_[node][0]) {
      PgnMove& move = line.moves.emplace_back();
      ASSIGN_OR_RETURN(move.move, ReadMove(position, nodes_[node].at("move")));
      move.comments = Texts(node, "comments");
      move.nags = nodes_[node].value("nags", move.nags);
      const std::vector<size_t>& siblings =
          children_[nodes_[node].at("parent")];
      for (size_t i = 1; node == siblings[0] && i < siblings.size(); ++i) {
        ASSIGN_OR_RETURN(move.variations.emplace_back(),
                         LineFrom(position, siblings[i]));
      }
      PlayOrPass(position, move.move);
      if (children_[node].empty()) return line;
    }
  }

  const Json& nodes_;
  std::vector<std::vector<size_t>> children_;
};

// KQkq may be left over from the usual start. So a FEN is Chess960 only if it
// names a rook's file, or if neither back rank has moved yet.
bool IsChess960(const Position& position, absl::string_view fen) {
  const std::vector<absl::string_view> fields = SplitWords(fen);
  const Bitboard back_ranks = RankMask(0) | RankMask(7);
  return position.NeedsChess960() &&
         (fields[2].find_first_not_of("KQkq") != absl::string_view::npos ||
          Count(position.occupied() & back_ranks) == 16);
}

}  // namespace

Reply ReadFen(const Json& request) {
  const std::string fen = request.at("text");
  absl::string_view rest = fen;
  PgnGame game;
  ASSIGN_OR_RETURN(game.start, ConsumeFen(rest));
  if (IsChess960(game.start, fen)) {
    game.variant = Variant::kChess960;
  } else {
    rest = fen;
    ASSIGN_OR_RETURN(game.start, ConsumeFen(rest, Variant::kStandard));
  }
  return TreeOf(game);
}

Reply ReadTree(const Json& request) {
  const std::string text = request.at("text");
  PgnReader reader(LineReader::FromText(text, "the game"));
  const std::optional<absl::StatusOr<PgnGame>> game = reader.Next();
  if (!game) return reader.status();
  RETURN_IF_ERROR(game->status());
  return TreeOf(**game);
}

Reply WriteTree(const Json& request) {
  PgnGame game;
  ASSIGN_OR_RETURN(game.start, ParseFen(request.value("fen", "")));
  if (request.at("chess960") || game.start.NeedsChess960())
    game.variant = Variant::kChess960;
  for (const Json& tag : request.at("tags"))
    game.tags.push_back({tag.at(0), tag.at(1)});
  for (const Result result :
       {Result::kBlackWins, Result::kDraw, Result::kWhiteWins}) {
    if (request.value("result", "") == ResultText(result)) game.result = result;
  }
  const Json& nodes = request.at("nodes");
  if (!IsTree(nodes))
    return absl::InvalidArgumentError("the moves are not a tree");
  ASSIGN_OR_RETURN(game.main_line, TreeWriter(nodes).MainLine(game.start));
  return Json(ToPgn(game));
}

}  // namespace basil::board_core
