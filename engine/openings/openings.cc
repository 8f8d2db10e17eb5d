#include "engine/openings/openings.h"

#include <climits>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "engine/base/status_macros.h"
#include "engine/book/book.h"
#include "engine/notation/epd.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

absl::StatusOr<Position> AfterMoves(const Epd& epd,
                                    const OpeningFormat& format) {
  Position position = epd.position;
  const EpdOperation* moves = epd.Find("moves");
  if (!moves) return position;
  int plies_left = format.max_plies.value_or(INT_MAX);
  for (const std::string& word : moves->operands) {
    const absl::string_view text = WithoutMoveNumber(word);
    if (text.empty() || plies_left-- <= 0) continue;
    ASSIGN_OR_RETURN(const Move move,
                     ParseSan(position, format.dialect.pieces.ToEnglish(text)));
    position.Play(move);
  }
  return position;
}

absl::Status ForEachPgnOpening(PgnReader reader, int max_plies,
                               const OpeningVisitor& visit) {
  while (const std::optional<absl::StatusOr<PgnGame>> game = reader.Next()) {
    RETURN_IF_ERROR(game->status());
    // It would be another opening than the one that was meant.
    if (reader.shortened() && std::ssize((*game)->main_line.moves) < max_plies)
      return absl::InvalidArgumentError(reader.warning());
    Position position = (*game)->start;
    for (int plies = 0; const PgnMove& entry : (*game)->main_line.moves) {
      if (plies++ < max_plies) PlayOrPass(position, entry.move);
    }
    if (const absl::Status status = visit(position); !status.ok()) {
      return {status.code(), reader.Located(status.message())};
    }
  }
  return reader.status();
}

// Visits each position once, however many lines lead to it.
absl::Status WalkBook(const Book& book, const Game& game, int plies_left,
                      absl::flat_hash_set<Key>& seen,
                      const OpeningVisitor& visit) {
  if (!seen.insert(game.position().key()).second || game.outcome())
    return absl::OkStatus();
  bool at_end = true;
  for (const auto [move, weight] : book.Moves(game)) {
    if (weight == 0 || plies_left == 0) break;
    at_end = false;
    Game next = game;
    next.Play(move);
    RETURN_IF_ERROR(WalkBook(book, next, plies_left - 1, seen, visit));
  }
  return at_end ? visit(game.position()) : absl::OkStatus();
}

}  // namespace

absl::Status ForEachTextOpening(LineReader lines, const OpeningFormat& format,
                                const OpeningVisitor& visit) {
  if (lines.kind() == FileKind::kPgn) {
    return ForEachPgnOpening(PgnReader(std::move(lines), format.dialect.pieces),
                             format.max_plies.value_or(INT_MAX), visit);
  }
  return ForEachEpd(std::move(lines), [&](const Epd& epd) {
    ASSIGN_OR_RETURN(const Position position, AfterMoves(epd, format));
    return visit(position);
  });
}

absl::Status ForEachBookOpening(ByteStream bytes, const OpeningFormat& format,
                                const OpeningVisitor& visit) {
  const auto refuse = [&](absl::string_view cause) {
    return InFile(bytes.name(), absl::InvalidArgumentError(cause));
  };
  const absl::string_view all = bytes.Peek(Book::kMaxBytes + 1);
  RETURN_IF_ERROR(InFile(bytes.name(), bytes.fault()));
  if (all.size() > Book::kMaxBytes)
    return refuse("larger than the limit of 1 GiB");
  const absl::StatusOr<Book> book = Book::FromBytes(std::string(all));
  RETURN_IF_ERROR(InFile(bytes.name(), book.status()));

  absl::flat_hash_set<Key> seen;
  bool found = false;
  RETURN_IF_ERROR(
      WalkBook(*book, Game(),
               format.max_plies.value_or(OpeningFormat::kDefaultBookPlies),
               seen, [&](const Position& position) {
                 if (position == Position::Start()) return absl::OkStatus();
                 found = true;
                 return InFile(bytes.name(), visit(position));
               }));
  return found ? absl::OkStatus()
               : refuse("the book leads to no opening from the standard start");
}

OpeningVisitor CollectInto(std::vector<Position>& openings) {
  return [&openings](const Position& position) {
    openings.push_back(position);
    return absl::OkStatus();
  };
}

}  // namespace basil
