#include "engine/book/book.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <ranges>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/io/file.h"
#include "engine/io/file_kind.h"

namespace basil {
namespace {

// Some programs write castling as e1g1, against the format.
bool IsCodeOf(const Position& position, Move move, uint16_t code) {
  return code == PolyglotMove(move) ||
         (move.kind() == Move::kCastling && !position.NeedsChess960() &&
          code == PolyglotMove({move.from(), move.CastledKing()}));
}

absl::Status NotABook(absl::string_view cause) {
  return absl::InvalidArgumentError(
      absl::StrCat("not a Polyglot book, or a damaged one: ", cause));
}

}  // namespace

absl::StatusOr<Book> Book::Load(const std::string& path) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error || size > kMaxBytes) {
    return absl::InvalidArgumentError(absl::StrCat(
        path, ": ",
        error ? error.message() : "larger than the limit of 1 GiB"));
  }
  ASSIGN_OR_RETURN(std::string bytes, ReadFile(path, kMaxBytes));
  const FileKind kind = KindOf(bytes);
  absl::StatusOr<Book> book = FromBytes(std::move(bytes));
  if (book.ok()) return book;
  const bool other = kind != FileKind::kUnknown && kind != FileKind::kBook;
  return absl::InvalidArgumentError(
      absl::StrCat(path, ": ", book.status().message(),
                   other ? absl::StrCat("; this is ", Describe(kind)) : ""));
}

absl::StatusOr<Book> Book::FromBytes(std::string bytes) {
  if (bytes.empty()) return NotABook("it is empty");
  if (bytes.size() % PolyglotEntry::kBytes != 0) {
    return NotABook("its size is not a multiple of 16 bytes");
  }
  Book book(std::move(bytes));
  for (size_t i = 1; i < book.size(); ++i) {
    if (book.Entry(i).key < book.Entry(i - 1).key) {
      return NotABook(absl::StrCat("entry ", i + 1, " is out of order"));
    }
  }
  return book;
}

PolyglotEntry Book::Entry(size_t index) const {
  return PolyglotEntry::FromBytes(
      absl::string_view(bytes_).substr(index * PolyglotEntry::kBytes));
}

std::vector<BookMove> Book::Moves(const Game& game) const {
  const Position& position = game.position();
  const MoveList legal = LegalMoves(position);
  const auto indexes = std::views::iota(size_t{0}, size());
  std::vector<BookMove> moves;
  for (const size_t index : std::ranges::equal_range(
           indexes, PolyglotKey(game), {},
           [&](size_t other) { return Entry(other).key; })) {
    const PolyglotEntry entry = Entry(index);
    const Move* move = std::ranges::find_if(
        legal, [&](Move one) { return IsCodeOf(position, one, entry.move); });
    if (move == legal.end()) continue;
    // Merged books may list a move twice.
    const auto listed = std::ranges::find(moves, *move, &BookMove::move);
    if (listed == moves.end()) {
      moves.push_back({*move, entry.weight});
    } else {
      listed->weight += entry.weight;
    }
  }
  std::ranges::stable_sort(moves, std::greater(), &BookMove::weight);
  return moves;
}

std::optional<Move> Book::Choose(const Game& game, BookChoice choice,
                                 Random& random) const {
  if (std::ranges::count(game.repeatable_keys(), game.position().key()) > 0) {
    return std::nullopt;
  }
  const std::vector<BookMove> moves = Moves(game);
  int64_t total = 0;
  for (const BookMove& entry : moves) total += entry.weight;
  int64_t ticket = choice == BookChoice::kBest ? 0 : random.Below(total);
  for (const auto [move, weight] : moves) {
    if (ticket < weight) return move;
    ticket -= weight;
  }
  return std::nullopt;
}

}  // namespace basil
