#include <iostream>
#include <string>

#include "absl/flags/flag.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/pgn/flags.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "tools/book/build.h"
#include "tools/book/list.h"

ABSL_FLAG(std::string, out, "", "build: the book to write.");
ABSL_FLAG(int, plies, basil::BookRecipe().plies,
          "build: how much of each game to take.");
ABSL_FLAG(int, min_games, basil::BookRecipe().min_games,
          "build: leave out moves played in fewer games.");
ABSL_FLAG(std::string, fen, "",
          "list: the position before the moves, if not the start.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Builds and reads Polyglot opening books.

Usage:
  book build --out=BOOK PATH...   from PGN or .pb files, or folders of them
  book list BOOK [MOVE...]        the book's moves after these

Example: book build --out=book.bin --min_games=3 games.pgn
         book list book.bin e4 c5
)";

absl::Status Build(const Arguments& paths) {
  BookRecipe recipe = {.paths = paths, .out = absl::GetFlag(FLAGS_out)};
  RETURN_IF_ERROR(Require(!recipe.out.empty(), "--out=BOOK is required"));
  ASSIGN_OR_RETURN(recipe.plies, FlagWithin(FLAGS_plies, 1, 1000));
  ASSIGN_OR_RETURN(recipe.min_games, FlagWithin(FLAGS_min_games, 1, 1e9));
  ASSIGN_OR_RETURN(recipe.dialect, PgnDialectFromFlags());
  recipe.force = absl::GetFlag(FLAGS_force);
  return BuildBook(recipe, std::cerr);
}

absl::Status List(const Arguments& words) {
  ASSIGN_OR_RETURN(const Book book, Book::Load(words.front()));
  ASSIGN_OR_RETURN(const PgnDialect dialect, PgnDialectFromFlags());
  const std::string moves =
      PlainPunctuation(absl::StrJoin(words.begin() + 1, words.end(), " "));
  ASSIGN_OR_RETURN(const std::string table,
                   ListBookMoves(book, absl::GetFlag(FLAGS_fen),
                                 dialect.pieces.ToEnglish(moves)));
  std::cout << table;
  return absl::OkStatus();
}

absl::Status Main(const Arguments& arguments) {
  if (arguments.size() >= 2) {
    const Arguments rest(arguments.begin() + 1, arguments.end());
    if (arguments[0] == "build") return Build(rest);
    if (arguments[0] == "list") return List(rest);
  }
  return absl::InvalidArgumentError(
      "give 'build' and some games, or 'list' and a book; see --help");
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Main);
}
