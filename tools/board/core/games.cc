#include "tools/board/core/games.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/io/checksum.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/writer.h"
#include "tools/review/page_data.h"

namespace basil::board_core {
namespace {

// How deep the tree of a player's openings goes.
constexpr size_t kOpeningPlies = 20;

// Leaves out comments that are only commands such as [%clk], which a site adds
// or not as it is asked.
void AppendMovesAndWords(const PgnLine& line, std::string& text) {
  const auto append_words = [&](const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
      if (!comment.starts_with("[%") || !comment.ends_with("]"))
        text += absl::StrJoin(SplitWords(comment), " ");
    }
  };
  append_words(line.comments);
  for (const PgnMove& move : line.moves) {
    text += ToUci(move.move, Variant::kChess960);
    append_words(move.comments);
    for (const PgnLine& variation : move.variations)
      AppendMovesAndWords(variation, text);
  }
}

// The same for the same game from a file and from a site, and another once it
// has been annotated. Libraries hold these, so the recipe must not change.
std::string IdentityOf(const GameReview& review) {
  std::string text = ToFen(review.game.start);
  for (const char* tag :
       {"White", "Black", "Date", "Round", "Site", "Link", "ChapterName"})
    absl::StrAppend(&text, review.Tag(tag), "\n");
  AppendMovesAndWords(review.game.main_line, text);
  // One checksum would collide too often among thousands of games.
  const uint32_t forward = Crc32(text);
  std::ranges::reverse(text);
  return absl::StrFormat("%08x%08x", forward, Crc32(text));
}

Json FactsOf(const GameReview& review) {
  const PgnGame& game = review.game;
  std::vector<Move> first_moves;
  for (const PgnMove& entry : game.main_line.moves) {
    if (first_moves.size() < kOpeningPlies && game.start == Position::Start())
      first_moves.push_back(entry.move);
  }
  const auto either = [&](const char* tag, const char* other) {
    return review.Tag(review.Tag(tag).empty() ? other : tag);
  };
  return {
      {"players", Json::array({review.Player(kWhite), review.Player(kBlack)})},
      {"ratings",
       Json::array({review.Tag("WhiteElo"), review.Tag("BlackElo")})},
      {"event", either("ChapterName", "Event")},
      {"opening", review.Opening()},
      {"date", either("Date", "UTCDate")},
      {"time", review.Tag("UTCTime")},
      {"result", std::string(ResultText(game.result))},
      {"plies", game.main_line.moves.size()},
      {"firstMoves",
       absl::StrJoin(
           LineJson(game.start, first_moves).get<std::vector<std::string>>(),
           ",")}};
}

}  // namespace

Reply SplitGames(const Json& request) {
  const std::string text = request.at("text");
  PgnReader reader(LineReader::FromText(text, request.at("name")));
  Json games = Json::array();
  Json faults = Json::array();
  while (std::optional<absl::StatusOr<PgnGame>> game = reader.Next()) {
    if (!game->ok()) {
      faults.push_back(std::string(game->status().message()));
      continue;
    }
    if (reader.shortened()) faults.push_back(reader.warning());
    const GameReview review = {.game = **std::move(game)};
    games.push_back({{"id", IdentityOf(review)},
                     {"pgn", ToPgn(review.game)},
                     {"facts", FactsOf(review)}});
  }
  if (!reader.status().ok())
    faults.push_back(std::string(reader.status().message()));
  return Json{{"games", games}, {"faults", faults}};
}

}  // namespace basil::board_core
