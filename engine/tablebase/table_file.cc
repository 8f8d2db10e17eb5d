#include "engine/tablebase/table_file.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/system.h"
#include "engine/notation/fen.h"
#include "engine/tablebase/tablebase.h"

namespace basil {
namespace {

namespace fs = std::filesystem;

constexpr uint64_t kWdlMagic = 0x5d23e871;
constexpr uint64_t kDtzMagic = 0xa50c66d7;
// A table is padded to whole lines, and a checksum follows.
constexpr int kLineBytes = 64;
constexpr int kChecksumBytes = 16;

// Of a name such as "KRPvKR".
std::optional<std::vector<Piece>> PiecesNamed(absl::string_view name) {
  const std::vector<absl::string_view> sides = absl::StrSplit(name, 'v');
  if (sides.size() != 2 || name.size() > kMaxTablebasePieces + 1) {
    return std::nullopt;
  }
  std::vector<Piece> pieces;
  for (const Color color : kColors) {
    const absl::string_view side = sides[color];
    if (side.find_last_not_of("QRBNP") != 0 || side[0] != 'K') {
      return std::nullopt;
    }
    for (const char letter : side) {
      pieces.push_back(MakePiece(color, TypeOf(*ParsePieceLetter(letter))));
    }
  }
  return pieces;
}

// Values are compressed as symbols, each a leaf or a pair of other symbols.
class Grammar {
 public:
  static constexpr size_t kLeaf = 0xfff;

  void AddSymbol(size_t left, size_t right) {
    symbols_.push_back({left, right});
  }

  // Whether `symbol` expands into leaves, with no cycle or unknown symbol.
  bool Expands(size_t symbol) {
    if (symbol >= symbols_.size()) return false;
    Symbol& pair = symbols_[symbol];
    if (pair.visited) return pair.expands;
    pair.visited = true;
    return pair.expands = pair.right == kLeaf ||
                          (Expands(pair.left) && Expands(pair.right));
  }

 private:
  struct Symbol {
    size_t left;
    size_t right;
    bool visited = false;
    bool expands = false;
  };

  std::vector<Symbol> symbols_;
};

// A table has a part for each side to move that it stores and, with pawns, for
// each of four files. The header lists the parts' pieces, then their codes.
class HeaderReader {
 public:
  HeaderReader(std::FILE* file, const TableFile& table)
      : file_(file), table_(table) {}

  bool ReadMagic() {
    return Read(4) == (table_.is_wdl ? kWdlMagic : kDtzMagic);
  }

  bool ReadParts() {
    const bool both_sides = (Read(1) & 1) && table_.is_wdl;
    const int files = HasPawn(kWhite) || HasPawn(kBlack) ? 4 : 1;
    for (int i = 0; i < files; ++i) {
      if (!ReadPieces(both_sides)) return false;
    }
    AlignToWord();
    for (int i = 0; i < files * (both_sides ? 2 : 1); ++i) {
      if (!ReadCode()) return false;
    }
    return true;
  }

  // No file with this header can be smaller.
  uint64_t least_size() const { return offset_ + block_bytes_; }

 private:
  // Little-endian. Past the end of the file it reads zeros.
  uint64_t Read(int bytes) {
    uint64_t value = 0;
    offset_ += bytes;
    return std::fread(&value, bytes, 1, file_) == 1 ? value : 0;
  }
  void AlignToWord() {
    if (offset_ % 2) Read(1);
  }
  bool HasPawn(Color color) const {
    return std::ranges::count(table_.pieces, MakePiece(color, kPawn)) > 0;
  }

  // A byte a piece, with a nibble for each side to move.
  bool ReadPieces(bool both_sides) {
    Read(HasPawn(kWhite) && HasPawn(kBlack) ? 2 : 1);  // The indexing order.
    std::vector<int> low, high, named, flipped;
    for (const Piece piece : table_.pieces) {
      const int nibbles = static_cast<int>(Read(1));
      low.push_back(nibbles & 15);
      high.push_back(nibbles >> 4);
      named.push_back(1 + TypeOf(piece) + 8 * ColorOf(piece));
      flipped.push_back(named.back() ^ 8);
    }
    const auto as_named = [&](const std::vector<int>& listed) {
      return std::ranges::is_permutation(listed, named) ||
             std::ranges::is_permutation(listed, flipped);
    };
    return as_named(low) && (!both_sides || as_named(high));
  }

  bool ReadCode() {
    constexpr int kOneValue = 0x80;
    const uint64_t flags = Read(1);
    const uint64_t block_bits = Read(1);  // Or the one value.
    if (flags & kOneValue) return true;
    Read(2);  // The spacing of the index, and its padding.
    const uint64_t blocks = Read(4);
    const uint64_t longest = Read(1);
    const uint64_t shortest = Read(1);
    if (block_bits > 24 || shortest > longest || longest > 64) return false;
    block_bytes_ += (blocks << block_bits) + blocks * sizeof(uint16_t);
    for (uint64_t length = shortest; length <= longest; ++length) Read(2);

    const size_t symbols = Read(2);
    if (symbols == 0 || symbols > Grammar::kLeaf) return false;
    Grammar grammar;
    for (size_t i = 0; i < symbols; ++i) {
      const uint64_t pair = Read(3);
      grammar.AddSymbol(pair & 0xfff, pair >> 12);
    }
    AlignToWord();
    for (size_t i = 0; i < symbols; ++i) {
      if (!grammar.Expands(i)) return false;
    }
    return true;
  }

  std::FILE* file_;
  const TableFile& table_;
  uint64_t offset_ = 0;
  uint64_t block_bytes_ = 0;
};

// A downloader may make the file at full size, and fill it in later.
bool HasChecksum(std::FILE* file) {
  __uint128_t checksum = 0;
  return std::fseek(file, -kChecksumBytes, SEEK_END) == 0 &&
         std::fread(&checksum, kChecksumBytes, 1, file) == 1 && checksum != 0;
}

}  // namespace

absl::StatusOr<std::vector<TableFile>> FindTableFiles(
    absl::string_view folders) {
  std::vector<TableFile> tables;
  for (const absl::string_view folder :
       absl::StrSplit(folders, os::kPathSeparator, absl::SkipEmpty())) {
    std::error_code error;
    for (const fs::path& path :
         fs::directory_iterator(std::string(folder), error)) {
      const bool is_wdl = path.extension() == ".rtbw";
      const auto pieces = PiecesNamed(path.stem().string());
      if (pieces && (is_wdl || path.extension() == ".rtbz")) {
        tables.push_back({path.string(), is_wdl, *pieces});
      }
    }
    if (error) {
      return absl::NotFoundError(absl::StrCat(folder, ": ", error.message()));
    }
  }
  if (std::ranges::none_of(tables, &TableFile::is_wdl)) {
    return absl::NotFoundError(absl::StrCat(
        folders, ": no Syzygy table, such as KQvK.rtbw, is directly in it"));
  }
  std::ranges::sort(tables, {}, &TableFile::path);
  return tables;
}

absl::Status CheckTableFile(const TableFile& table) {
  const auto damaged = [&](absl::string_view cause) {
    return absl::DataLossError(absl::StrCat(table.path, " is damaged: ", cause,
                                            "; replace or remove it"));
  };
  std::error_code error;
  const uint64_t size = fs::file_size(table.path, error);
  if (error) return damaged(error.message());
  ASSIGN_OR_RETURN(const File file, OpenForReading(table.path));
  HeaderReader header(file.get(), table);
  if (!header.ReadMagic()) return damaged("it does not start as a table does");
  if (size % kLineBytes != kChecksumBytes) return damaged("its size is wrong");
  if (!header.ReadParts()) return damaged("its header makes no sense");
  if (size < header.least_size() + kChecksumBytes || !HasChecksum(file.get())) {
    return damaged("its end is missing");
  }
  return absl::OkStatus();
}

}  // namespace basil
