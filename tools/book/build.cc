#include "tools/book/build.h"

#include <cstdint>
#include <optional>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "datagen/format/reader.h"
#include "engine/base/status_macros.h"
#include "engine/book/book.h"
#include "engine/io/file.h"
#include "engine/io/program.h"
#include "engine/io/progress.h"
#include "engine/pgn/reader.h"
#include "tools/book/tally.h"
#include "tools/data/scan.h"

namespace basil {
namespace {

absl::StatusOr<std::vector<std::string>> ListGameFiles(
    const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    const auto pgn = ListFiles({path}, ".pgn");
    const auto stored = ListFiles({path}, ".pb");
    if (!pgn.ok() && !stored.ok()) return pgn.status();
    if (pgn.ok()) files.insert(files.end(), pgn->begin(), pgn->end());
    if (stored.ok()) files.insert(files.end(), stored->begin(), stored->end());
  }
  return ListFiles(files);  // Drops repeats.
}

class GameCollector {
 public:
  GameCollector(int plies, std::ostream& log) : plies_(plies), log_(log) {}

  absl::Status Read(const std::string& path) {
    return absl::EndsWithIgnoreCase(path, ".pb") ? ReadStored(path)
                                                 : ReadPgn(path);
  }

  const MoveTally& tally() const { return tally_; }
  std::string Totals() const {
    return absl::StrCat(games_, " games read, ", skipped_, " skipped");
  }

 private:
  absl::Status ReadStored(const std::string& path) {
    const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
      Add(game.start, game.plies, game.result);
      return absl::OkStatus();
    };
    return ScanGames({path}, {.on_game = on_game});
  }

  absl::Status ReadPgn(const std::string& path) {
    ASSIGN_OR_RETURN(PgnReader reader, PgnReader::Open(path));
    Progress progress;
    while (const std::optional<absl::StatusOr<PgnGame>> game = reader.Next()) {
      RETURN_IF_ERROR(CheckInterrupt());
      if (game->ok()) {
        Add((*game)->start, (*game)->main_line.moves, (*game)->result);
      } else {
        progress.Clear();
        log_ << "Skipped " << game->status().message() << "\n";
        ++skipped_;
      }
      if (progress.Due()) progress.Show(Totals());
    }
    return reader.status();
  }

  // A null move ends the opening.
  template <typename Ply>
  void Add(const Position& start, const std::vector<Ply>& line,
           std::optional<Result> result) {
    std::vector<Move> opening;
    for (const Ply& ply : line) {
      if (!ply.move || std::ssize(opening) == plies_) break;
      opening.push_back(ply.move);
    }
    tally_.Add(start, opening, result);
    ++games_;
  }

  int plies_;
  std::ostream& log_;
  MoveTally tally_;
  int64_t games_ = 0;
  int64_t skipped_ = 0;
};

}  // namespace

absl::Status BuildBook(const BookRecipe& recipe, std::ostream& log) {
  ASSIGN_OR_RETURN(const auto files, ListGameFiles(recipe.paths));
  RETURN_IF_ERROR(CheckNotAnInput(recipe.out, files));
  ASSIGN_OR_RETURN(AtomicFile out, AtomicFile::Create(recipe.out));
  GameCollector games(recipe.plies, log);
  for (const std::string& file : files) RETURN_IF_ERROR(games.Read(file));

  std::string bytes = games.tally().ToBook(recipe.min_games);
  RETURN_IF_ERROR(Require(
      !bytes.empty(),
      absl::StrCat(games.Totals(), ", but no move both scored and was played ",
                   "in --min_games=", recipe.min_games, " of them")));
  RETURN_IF_ERROR(Require(bytes.size() <= Book::kMaxBytes,
                          "the book would pass the limit of 1 GiB; lower "
                          "--plies or raise --min_games"));
  RETURN_IF_ERROR(CheckInterrupt());
  RETURN_IF_ERROR(out.Write(bytes));
  RETURN_IF_ERROR(out.Commit());

  ASSIGN_OR_RETURN(const Book book, Book::FromBytes(std::move(bytes)));
  log << recipe.out << ": " << book.size() << " moves; " << games.Totals()
      << "\n";
  if (book.Moves(Game()).empty()) {
    log << "The book has no move for the standard start position.\n";
  }
  return absl::OkStatus();
}

}  // namespace basil
