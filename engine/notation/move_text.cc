#include "engine/notation/move_text.h"

#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/board/movegen.h"
#include "engine/io/line_reader.h"
#include "engine/notation/typography.h"

namespace basil {
namespace {

absl::Status BadMove(absl::string_view fault, absl::string_view text,
                     const Position& position) {
  return absl::InvalidArgumentError(
      absl::StrCat(fault, " move ", Quoted(text), " in ", ToFen(position)));
}

char TypeLetter(PieceType type) { return PieceLetter(MakePiece(kWhite, type)); }

PieceType PromotionOf(Move move) {
  return move.kind() == Move::kPromotion ? move.promotion() : kNoPieceType;
}

// What a written move says of the real one.
struct MovePattern {
  bool Matches(const Position& position, Move move) const {
    return move.to() == to && move.kind() != Move::kCastling &&
           Contains(from, move.from()) && PromotionOf(move) == promotion &&
           TypeOf(position.at(move.from())) == type;
  }

  PieceType type = kPawn;
  Bitboard from = kAllSquares;
  Square to = kNoSquare;
  PieceType promotion = kNoPieceType;
};

// `text` has no punctuation: [piece][file][rank]square[promotion].
std::optional<MovePattern> ParsePattern(absl::string_view text) {
  MovePattern pattern;
  if (text.size() < 2) return std::nullopt;
  if (const auto piece = ParsePieceLetter(text.back())) {
    pattern.promotion = TypeOf(*piece);
    text.remove_suffix(1);
  }
  if (const auto piece = ParsePieceLetter(text[0]); piece && text[0] != 'b') {
    pattern.type = TypeOf(*piece);
    text.remove_prefix(1);
  }
  if (text.size() < 2) return std::nullopt;
  const auto to = ParseSquare(text.substr(text.size() - 2));
  if (!to) return std::nullopt;
  pattern.to = *to;
  text.remove_suffix(2);

  if (text.empty() && pattern.type == kPawn)
    pattern.from = FileMask(FileOf(*to));
  for (const char c : absl::AsciiStrToLower(text)) {
    if (c >= 'a' && c <= 'h') {
      pattern.from &= FileMask(c - 'a');
    } else if (c >= '1' && c <= '8') {
      pattern.from &= RankMask(c - '1');
    } else {
      return std::nullopt;
    }
  }
  return pattern;
}

MoveList MatchingMoves(const Position& position, absl::string_view bare) {
  const bool castles = bare.find_first_not_of("Oo0") == absl::string_view::npos;
  const std::optional<MovePattern> pattern = ParsePattern(bare);
  MoveList matches;
  for (const Move move : LegalMoves(position)) {
    if (castles ? move.kind() == Move::kCastling &&
                      bare.size() == (move.to() > move.from() ? 2 : 3)
                : pattern && pattern->Matches(position, move)) {
      matches.push_back(move);
    }
  }
  return matches;
}

// As much of the starting square as tells `move` from its rivals.
std::string Disambiguation(const Position& position, Move move) {
  Bitboard rivals = 0;
  for (const Move other : LegalMoves(position)) {
    if (other.to() == move.to() && other.from() != move.from() &&
        position.at(other.from()) == position.at(move.from())) {
      rivals |= Bit(other.from());
    }
  }
  std::string from = SquareName(move.from());
  if (!rivals) return "";
  if (!(rivals & FileMask(FileOf(move.from())))) return from.substr(0, 1);
  if (!(rivals & RankMask(RankOf(move.from())))) return from.substr(1);
  return from;
}

}  // namespace

std::string ToUci(Move move, Variant variant) {
  if (!move) return "0000";
  const bool king_steps =
      move.kind() == Move::kCastling && variant == Variant::kStandard;
  std::string text = SquareName(move.from()) +
                     SquareName(king_steps ? move.CastledKing() : move.to());
  if (move.kind() == Move::kPromotion) {
    text += PieceLetter(MakePiece(kBlack, move.promotion()));
  }
  return text;
}

absl::StatusOr<Move> ParseUciMove(const Position& position,
                                  absl::string_view text) {
  const std::string wanted = absl::AsciiStrToLower(text);
  const std::optional<Square> from = ParseSquare(text.substr(0, 2));
  for (const Move move : LegalMoves(position)) {
    if (move.from() != from) continue;
    if (wanted == ToUci(move, Variant::kChess960) ||
        (wanted == ToUci(move) && FileOf(move.from()) == 4)) {
      return move;
    }
  }
  return BadMove("illegal", text, position);
}

std::string ToSan(const Position& position, Move move) {
  std::string san;
  if (move.kind() == Move::kCastling) {
    san = move.to() > move.from() ? "O-O" : "O-O-O";
  } else {
    const PieceType type = TypeOf(position.at(move.from()));
    if (type != kPawn) {
      san = TypeLetter(type) + Disambiguation(position, move);
    } else if (position.IsCapture(move)) {
      san += SquareName(move.from())[0];
    }
    if (position.IsCapture(move)) san += 'x';
    san += SquareName(move.to());
    if (move.kind() == Move::kPromotion) {
      san += {'=', TypeLetter(move.promotion())};
    }
  }
  const Position next = position.After(move);
  if (next.InCheck()) san += CountLegalMoves(next) == 0 ? '#' : '+';
  return san;
}

absl::StatusOr<Move> ParseSan(const Position& position,
                              absl::string_view text) {
  std::string bare = PlainPieces(PlainPunctuation(text));
  std::erase_if(bare, [](char c) {
    return absl::string_view("xX:-=+/#!?.").find(c) != absl::string_view::npos;
  });
  bare = std::string(absl::StripSuffix(bare, "ep"));

  MoveList matches = MatchingMoves(position, bare);
  if (matches.empty()) {
    const absl::StatusOr<Move> move = ParseUciMove(position, bare);
    if (move.ok()) return *move;
    // In text of one letter case, a b may be the bishop or the file.
    if (!bare.empty() && absl::ascii_tolower(bare[0]) == 'b' &&
        (bare == absl::AsciiStrToLower(bare) ||
         bare == absl::AsciiStrToUpper(bare))) {
      bare[0] = bare[0] == 'b' ? 'B' : 'b';
      matches = MatchingMoves(position, bare);
    }
  }
  if (matches.size() == 1) return matches[0];
  return BadMove(matches.empty() ? "illegal" : "ambiguous", text, position);
}

absl::string_view WithoutMoveNumber(absl::string_view word) {
  const absl::string_view number =
      word.substr(0, word.find_first_not_of("0123456789."));
  return word.substr(number.rfind('.') + 1);
}

}  // namespace basil
