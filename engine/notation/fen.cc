#include "engine/notation/fen.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "engine/notation/typography.h"

namespace basil {
namespace {

constexpr absl::string_view kPieceLetters = "PpNnBbRrQqKk";

template <typename... Parts>
absl::Status BadFen(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat("bad FEN: ", parts...));
}

// Steps through fields that end at a space or at what may follow a FEN.
class Fields {
 public:
  explicit Fields(absl::string_view& text) : text_(text) { Advance(); }

  absl::string_view current() const { return current_; }
  void Advance() {
    text_ = absl::StripLeadingAsciiWhitespace(text_.substr(current_.size()));
    current_ = text_.substr(0, text_.find_first_of(" \t\r\n;|,["));
  }

 private:
  absl::string_view& text_;
  absl::string_view current_;
};

absl::Status ParseBoard(absl::string_view text, Setup& setup) {
  if (std::ranges::count(text, '/') != 7) {
    return BadFen(Quoted(text), " is not eight ranks joined by '/'");
  }
  int rank = 7;
  int file = 0;
  for (const char c : text) {
    if (c == '/') {
      if (file != 8) break;
      --rank;
      file = 0;
    } else if (c >= '1' && c <= '8') {
      file += c - '0';
    } else if (const std::optional<Piece> piece = ParsePieceLetter(c)) {
      if (file < 8) setup.board[MakeSquare(file, rank)] = *piece;
      ++file;
    } else {
      return BadFen(Quoted({&c, 1}), " is not a piece");
    }
  }
  if (file != 8) return BadFen("rank ", rank + 1, " has ", file, " squares");
  return absl::OkStatus();
}

bool IsCastlingField(absl::string_view text) {
  return !text.empty() &&
         text.find_first_not_of("-KQkqABCDEFGHabcdefgh") == text.npos;
}

// The rook that one letter of the castling field names, if any.
Bitboard CastlingRook(char letter, const Setup& setup, Variant variant) {
  const Color color = absl::ascii_isupper(letter) ? kWhite : kBlack;
  Bitboard rooks = 0;
  Bitboard king = 0;
  for (const Square square : Squares(RankMask(color, 0))) {
    if (setup.board[square] == MakePiece(color, kRook)) rooks |= Bit(square);
    if (setup.board[square] == MakePiece(color, kKing)) king = Bit(square);
  }
  if (variant == Variant::kStandard) {
    rooks &= king & FileMask(4) ? FileMask(0) | FileMask(7) : 0;
  }
  const Bitboard west = rooks & (king - 1);
  const Bitboard east = rooks ^ west;
  letter = absl::ascii_tolower(letter);
  if (letter == 'k') return east ? Bit(Highest(east)) : 0;
  if (letter == 'q') return west ? Bit(Lowest(west)) : 0;
  return letter == '-' ? 0 : rooks & FileMask(letter - 'a');
}

void ParseOptionalFields(Fields& fields, Variant variant, Setup& setup) {
  if (!IsCastlingField(fields.current())) return;
  for (const char letter : fields.current()) {
    setup.castling_rooks |= CastlingRook(letter, setup, variant);
  }
  fields.Advance();

  setup.en_passant = ParseSquare(fields.current()).value_or(kNoSquare);
  if (setup.en_passant != kNoSquare || fields.current() == "-")
    fields.Advance();

  for (int* counter : {&setup.halfmove_clock, &setup.fullmove_number}) {
    int value = 0;
    if (!absl::SimpleAtoi(fields.current(), &value)) return;
    *counter = value;
    fields.Advance();
  }
}

std::string CastlingField(const Position& position, FenStyle style) {
  std::string field;
  for (const Color color : kColors) {
    const Bitboard rooks = position.pieces(color, kRook) & RankMask(color, 0);
    for (Bitboard rest = rooks & position.castling_rooks(); rest;) {
      const Square rook = Highest(rest);
      rest ^= Bit(rook);
      const bool east = rook > position.king(color);
      const bool outermost = rook == (east ? Highest(rooks) : Lowest(rooks));
      char letter = static_cast<char>('a' + FileOf(rook));
      if (style == FenStyle::kXFen && outermost) letter = east ? 'k' : 'q';
      field += color == kWhite ? absl::ascii_toupper(letter) : letter;
    }
  }
  return field.empty() ? "-" : field;
}

}  // namespace

absl::StatusOr<Position> ConsumeFen(absl::string_view& text, Variant variant) {
  Setup setup;
  Fields fields(text);
  RETURN_IF_ERROR(ParseBoard(fields.current(), setup));
  fields.Advance();
  if (absl::EqualsIgnoreCase(fields.current(), "b")) {
    setup.turn = kBlack;
  } else if (!absl::EqualsIgnoreCase(fields.current(), "w")) {
    return BadFen("the side to move is ", Quoted(fields.current()),
                  ", not 'w' or 'b'");
  }
  fields.Advance();
  ParseOptionalFields(fields, variant, setup);
  return Position::FromSetup(setup);
}

absl::StatusOr<Position> ParseFen(absl::string_view fen, Variant variant) {
  const std::string plain = PlainPunctuation(fen);
  fen = plain;
  ASSIGN_OR_RETURN(const Position position, ConsumeFen(fen, variant));
  if (!fen.empty() && fen != ";") return BadFen("unexpected ", Quoted(fen));
  return position;
}

std::string ToFen(const Position& position, FenStyle style) {
  std::string fen;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      const Piece piece = position.at(MakeSquare(file, rank));
      if (piece != kNoPiece) {
        fen += PieceLetter(piece);
      } else if (file > 0 && absl::ascii_isdigit(fen.back())) {
        ++fen.back();
      } else {
        fen += '1';
      }
    }
    if (rank > 0) fen += '/';
  }
  const Square en_passant = position.en_passant();
  absl::StrAppend(&fen, position.turn() == kWhite ? " w " : " b ",
                  CastlingField(position, style), " ",
                  en_passant == kNoSquare ? "-" : SquareName(en_passant), " ",
                  position.halfmove_clock(), " ", position.fullmove_number());
  return fen;
}

std::string SquareName(Square square) {
  return {static_cast<char>('a' + FileOf(square)),
          static_cast<char>('1' + RankOf(square))};
}

std::optional<Square> ParseSquare(absl::string_view name) {
  if (name.size() != 2) return std::nullopt;
  const int file = absl::ascii_tolower(name[0]) - 'a';
  const int rank = name[1] - '1';
  if (file < 0 || file > 7 || rank < 0 || rank > 7) return std::nullopt;
  return MakeSquare(file, rank);
}

char PieceLetter(Piece piece) { return kPieceLetters[piece]; }

std::optional<Piece> ParsePieceLetter(char letter) {
  const size_t index = kPieceLetters.find(letter);
  if (index == absl::string_view::npos) return std::nullopt;
  return static_cast<Piece>(index);
}

std::string Diagram(const Position& position) {
  std::string diagram;
  for (int rank = 7; rank >= 0; --rank) {
    absl::StrAppend(&diagram, rank + 1, " ");
    for (const Square square : Squares(RankMask(rank))) {
      const Piece piece = position.at(square);
      diagram += {' ', piece == kNoPiece ? '.' : PieceLetter(piece)};
    }
    diagram += '\n';
  }
  return diagram + "\n   a b c d e f g h\n";
}

}  // namespace basil
