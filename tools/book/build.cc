#include "tools/book/build.h"

#include <cstdint>
#include <optional>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "datagen/format/reader.h"
#include "engine/base/status_macros.h"
#include "engine/book/book.h"
#include "engine/io/file.h"
#include "engine/io/input.h"
#include "engine/io/overwrite.h"
#include "engine/pgn/reader.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "tools/book/tally.h"

namespace basil {
namespace {

absl::StatusOr<std::vector<std::string>> ListGameFiles(
    const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    const auto pgn = ListFiles({path}, {".pgn"});
    const auto stored = ListFiles({path}, {".pb"});
    if (!pgn.ok() && !stored.ok()) return pgn.status();
    if (pgn.ok()) files.insert(files.end(), pgn->begin(), pgn->end());
    // A path that is not a folder lists itself both times.
    if (stored.ok() && stored != pgn)
      files.insert(files.end(), stored->begin(), stored->end());
  }
  return ListFiles(files);  // Drops repeats.
}

class GameCollector {
 public:
  GameCollector(const BookRecipe& recipe, std::ostream& log)
      : recipe_(recipe), log_(log) {}

  absl::Status Read(const std::string& path) {
    ASSIGN_OR_RETURN(ByteStream bytes, OpenInput(path));
    const absl::Cleanup tidy = [&] { progress_.Clear(); };
    if (HoldsGames(bytes)) return ReadStored(std::move(bytes));
    ASSIGN_OR_RETURN(LineReader lines,
                     ReadAsText(std::move(bytes), recipe_.dialect.encoding));
    return ReadPgn(PgnReader(std::move(lines), recipe_.dialect.pieces));
  }

  const MoveTally& tally() const { return tally_; }
  std::string Totals() const {
    return absl::StrCat(games_, " games read, ", skipped_, " skipped");
  }

 private:
  absl::Status ReadStored(ByteStream bytes) {
    const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
      Add(game.start, game.plies, game.result);
      return Tick();
    };
    return ReadGameStream(std::move(bytes), {.on_game = on_game});
  }

  absl::Status ReadPgn(PgnReader reader) {
    while (const std::optional<absl::StatusOr<PgnGame>> game = reader.Next()) {
      if (game->ok()) {
        Add((*game)->start, (*game)->main_line.moves, (*game)->result);
        if (!reader.warning().empty()) Say("Warning: ", reader.warning());
      } else {
        Say("Skipped ", game->status().message());
        ++skipped_;
      }
      RETURN_IF_ERROR(Tick());
    }
    return reader.status();
  }

  void Say(absl::string_view heading, absl::string_view message) {
    progress_.Clear();
    log_ << heading << message << "\n";
  }

  absl::Status Tick() {
    if (progress_.Due()) progress_.Show(Totals());
    return CheckInterrupt();
  }

  // A null move ends the opening.
  template <typename Ply>
  void Add(const Position& start, const std::vector<Ply>& line,
           std::optional<Result> result) {
    std::vector<Move> opening;
    for (const Ply& ply : line) {
      if (!ply.move || std::ssize(opening) == recipe_.plies) break;
      opening.push_back(ply.move);
    }
    tally_.Add(start, opening, result);
    ++games_;
  }

  const BookRecipe& recipe_;
  std::ostream& log_;
  Progress progress_;
  MoveTally tally_;
  int64_t games_ = 0;
  int64_t skipped_ = 0;
};

}  // namespace

absl::Status BuildBook(const BookRecipe& recipe, std::ostream& log) {
  ASSIGN_OR_RETURN(const auto files, ListGameFiles(recipe.paths));
  const OverwritePolicy policy = {files, recipe.force};
  RETURN_IF_ERROR(policy.Check(recipe.out, OfKind(FileKind::kBook)));
  ASSIGN_OR_RETURN(AtomicFile out, AtomicFile::Create(recipe.out));
  GameCollector games(recipe, log);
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
