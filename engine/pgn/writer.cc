#include "engine/pgn/writer.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

std::string OnOneLine(std::string text) {
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');
  return text;
}

std::string TagLine(const PgnTag& tag) {
  std::string name = tag.name;
  std::ranges::replace_if(
      name, [](char c) { return !absl::ascii_isalnum(c) && c != '-'; }, '_');
  const std::string value =
      absl::StrReplaceAll(tag.value, {{"\\", "\\\\"}, {"\"", "\\\""}});
  return absl::StrCat("[", name, " \"", OnOneLine(value), "\"]\n");
}

std::vector<PgnTag> ExportedTags(const PgnGame& game) {
  PgnGame header;
  header.tags = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},
                 {"Round", "?"}, {"White", "?"}, {"Black", "?"},
                 {"Result", "*"}};
  for (const PgnTag& tag : game.tags) header.SetTag(tag.name, tag.value);
  header.SetTag("Result", ResultText(game.result));
  const bool chess960 =
      game.variant == Variant::kChess960 || game.start.NeedsChess960();
  const std::string* variant = game.FindTag("Variant");
  if (chess960 &&
      !(variant && ParseVariantName(*variant) == Variant::kChess960)) {
    header.SetTag("Variant", "Chess960");
  }
  if (chess960 || game.start != Position::Start() || game.FindTag("FEN")) {
    header.SetTag("SetUp", "1");
    header.SetTag("FEN", ToFen(game.start));
  }
  return std::move(header.tags);
}

// Breaks lines between tokens only, so no comment's text ever starts one.
class MoveText {
 public:
  void AddLine(const PgnLine& line, Position position) {
    AddComments(line.comments);
    bool interrupted = true;
    for (const PgnMove& entry : line.moves) {
      AddMove(position, entry.move, interrupted);
      for (const int nag : entry.nags) Add(absl::StrCat("$", nag));
      AddComments(entry.comments);
      for (const PgnLine& variation : entry.variations) {
        AddVariation(variation, position);
      }
      interrupted = !entry.comments.empty() || !entry.variations.empty();
      PlayOrPass(position, entry.move);
    }
  }

  void Add(absl::string_view token) {
    if (column_ > 0) {
      const bool fits = column_ + 1 + token.size() <= kWidth;
      text_ += fits ? ' ' : '\n';
      column_ = fits ? column_ + 1 : 0;
    }
    absl::StrAppend(&text_, token);
    column_ += token.size();
  }

  const std::string& text() const { return text_; }

 private:
  static constexpr size_t kWidth = 79;

  void AddMove(const Position& position, Move move, bool interrupted) {
    const bool white = position.turn() == kWhite;
    const std::string san = move ? ToSan(position, move) : "--";
    Add(white || interrupted ? absl::StrCat(position.fullmove_number(),
                                            white ? ". " : "... ", san)
                             : san);
  }

  void AddComments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
      const std::string inert =
          absl::StrReplaceAll(comment, {{"{", "("}, {"}", ")"}});
      Add(absl::StrCat("{", OnOneLine(inert), "}"));
    }
  }

  void AddVariation(const PgnLine& variation, const Position& position) {
    Add("(");
    AddLine(variation, position);
    Add(")");
  }

  std::string text_;
  size_t column_ = 0;
};

}  // namespace

std::string ToPgn(const PgnGame& game) {
  std::string header;
  for (const PgnTag& tag : ExportedTags(game)) header += TagLine(tag);
  MoveText moves;
  moves.AddLine(game.main_line, game.start);
  moves.Add(ResultText(game.result));
  return absl::StrCat(header, "\n", moves.text(), "\n\n");
}

}  // namespace basil
