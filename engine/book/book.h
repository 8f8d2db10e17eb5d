// A Polyglot opening book, held in memory.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/base/random.h"
#include "engine/book/polyglot.h"

namespace basil {

struct BookMove {
  bool operator==(const BookMove&) const = default;

  Move move;
  int64_t weight;
};

enum class BookChoice : uint8_t {
  kWeighted,  // At random, in proportion to weight.
  kBest,      // The heaviest.
};

class Book {
 public:
  static constexpr size_t kMaxBytes = size_t{1} << 30;

  static absl::StatusOr<Book> Load(const std::string& path);
  static absl::StatusOr<Book> FromBytes(std::string bytes);

  size_t size() const { return bytes_.size() / PolyglotEntry::kBytes; }

  // The legal moves listed for the game's position, heaviest first.
  std::vector<BookMove> Moves(const Game& game) const;

  // Never a move of weight zero, and nothing where the game has been before,
  // lest the book go round in a circle to a draw.
  std::optional<Move> Choose(const Game& game, BookChoice choice,
                             Random& random) const;

 private:
  explicit Book(std::string bytes) : bytes_(std::move(bytes)) {}

  PolyglotEntry Entry(size_t index) const;

  std::string bytes_;
};

}  // namespace basil
