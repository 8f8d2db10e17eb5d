#include "tools/board/core/rules.h"

#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/writer.h"

namespace basil::board_core {
namespace {

void Flatten(Position position, const PgnLine& line, size_t parent,
             Json& nodes) {
  for (const PgnMove& move : line.moves) {
    Json node = WriteMove(position, move.move);
    node.update(
        {{"parent", parent}, {"comments", move.comments}, {"nags", move.nags}});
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
  Json nodes = Json::array({{{"parent", -1},
                             {"uci", ""},
                             {"text", ""},
                             {"comments", game.main_line.comments}}});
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
      ASSIGN_OR_RETURN(move.move, ReadMove(position, nodes_[node].at("uci")));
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

}  // namespace

Reply DescribePosition(const Json& request) {
  ASSIGN_OR_RETURN(const Game game, ReadGame(request));
  const Position& position = game.position();
  Json legal = Json::array();
  for (const Move move : LegalMoves(position)) {
    legal.push_back(WriteMove(position, move));
    // A player may also castle by moving the king two squares.
    if (!position.NeedsChess960()) legal.back()["standardUci"] = ToUci(move);
  }
  Json reply = {
      {"fen", ToFen(position)}, {"turn", position.turn()}, {"legal", legal}};
  if (position.InCheck())
    reply["check"] = SquareName(position.king(position.turn()));
  reply["opponentCanMate"] = HasMatingMaterial(position, ~position.turn());
  if (const std::optional<Outcome> outcome = game.outcome()) {
    reply["outcome"] = {{"result", std::string(ResultText(outcome->result))},
                        {"ending", EndingName(outcome->ending)}};
  }
  return reply;
}

Reply Chess960Start(const Json& request) {
  ASSIGN_OR_RETURN(const Position start,
                   Position::FromSetup(Chess960Setup(
                       request.value("number", 0U) % kChess960Count)));
  return Json(ToFen(start));
}

Reply ReadTypedMove(const Json& request) {
  ASSIGN_OR_RETURN(const Game game, ReadGame(request));
  const std::string text = request.at("text");
  ASSIGN_OR_RETURN(
      const Move move,
      ParseSan(game.position(),
               WithoutMoveNumber(absl::StripAsciiWhitespace(text))));
  return WriteMove(game.position(), move);
}

Reply ReadTree(const Json& request) {
  const std::string whole = request.at("text");
  const absl::string_view text =
      absl::StripAsciiWhitespace(absl::StripPrefix(whole, kByteOrderMark));
  // Only a FEN starts with a word that has several slashes, and no bracket.
  const absl::string_view word =
      text.substr(0, text.find_first_of(" \t\r\n[{"));
  if (std::ranges::count(word, '/') > 2) {
    absl::string_view fen = text;
    PgnGame game;
    ASSIGN_OR_RETURN(game.start, ConsumeFen(fen));
    if (game.start.NeedsChess960()) game.variant = Variant::kChess960;
    return Json{{"tree", TreeOf(game)}, {"more", false}};
  }
  PgnReader reader(LineReader::FromText(whole, "the text"));
  const std::optional<absl::StatusOr<PgnGame>> game = reader.Next();
  if (!game) return reader.status();
  RETURN_IF_ERROR(game->status());
  const std::string warning = reader.warning();
  return Json{{"tree", TreeOf(**game)},
              {"warning", reader.shortened() ? warning : ""},
              {"more", reader.Next().has_value()}};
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
