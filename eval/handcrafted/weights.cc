#include "eval/handcrafted/weights.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "eval/handcrafted/builtin_weights.h"

namespace basil {
namespace {

constexpr absl::string_view kMagic = "basil-weights";
constexpr absl::string_view kWeightsVersion = "1";

class WeightsParser {
 public:
  explicit WeightsParser(LineReader reader) : reader_(std::move(reader)) {}

  absl::StatusOr<Weights> Parse() {
    RETURN_IF_ERROR(reader_.Explain(ParseHeader(), FileKind::kWeights));
    Weights weights;
    std::array<bool, kTerms.size()> seen{};
    for (std::string name; (name = NextWord()) != "end";) {
      const auto term = std::ranges::find(kTerms, name, &TermInfo::name);
      if (term == kTerms.end()) return Expected("a term's name or 'end'", name);
      if (std::exchange(seen[term - kTerms.begin()], true)) {
        return reader_.Error(absl::StrCat(name, " appears twice"));
      }
      ASSIGN_OR_RETURN(const auto middlegame, ParsePhase(*term, "mg"));
      ASSIGN_OR_RETURN(const auto endgame, ParsePhase(*term, "eg"));
      for (int i = 0; i < term->size(); ++i) {
        weights[OffsetOf(*term) + i] = {middlegame[i], endgame[i]};
      }
    }
    const std::string rest = NextWord();
    if (!rest.empty()) return Expected("nothing after 'end'", rest);
    return weights;
  }

 private:
  absl::Status ParseHeader() {
    constexpr int kMaxTitleLines = 100;
    while (NextWord() != kMagic) {
      if (ended_ || reader_.line_number() > kMaxTitleLines) {
        RETURN_IF_ERROR(reader_.status());
        return absl::InvalidArgumentError(absl::StrCat(
            reader_.name(), ": not a weights file: no '", kMagic, "' line"));
      }
    }
    const std::string version = NextWord();
    if (version == kWeightsVersion) return absl::OkStatus();
    return reader_.Error(
        absl::StrCat("weights format version ", Quoted(version),
                     "; this Basil reads version ", kWeightsVersion));
  }

  absl::StatusOr<std::vector<int>> ParsePhase(const TermInfo& term,
                                              absl::string_view phase) {
    if (const std::string word = NextWord(); word != phase) {
      return Expected(absl::StrCat("'", phase, "' for ", term.name), word);
    }
    std::vector<int> values(term.size());
    for (int& value : values) {
      const std::string word = NextWord();
      if (!absl::SimpleAtoi(word, &value) || value < -kMaxWeight ||
          value > kMaxWeight) {
        return Expected(absl::StrCat(term.size(), " whole numbers within ",
                                     kMaxWeight, " of zero for ", term.name),
                        word);
      }
    }
    return values;
  }

  // In lower case; empty at the end of the file.
  std::string NextWord() {
    while (next_ == words_.size()) {
      ended_ = ended_ || !reader_.Next();
      if (ended_) return "";
      words_ = SplitWords(reader_.line().substr(0, reader_.line().find('#')));
      next_ = 0;
    }
    return absl::AsciiStrToLower(words_[next_++]);
  }

  absl::Status Expected(absl::string_view wanted, absl::string_view found) {
    RETURN_IF_ERROR(reader_.status());
    return reader_.Error(
        absl::StrCat("expected ", wanted, ", found ",
                     found.empty() ? "the end of the file" : Quoted(found)));
  }

  LineReader reader_;
  std::vector<absl::string_view> words_;
  size_t next_ = 0;
  bool ended_ = false;
};

void AppendPhase(std::string& text, const Weights& weights,
                 const TermInfo& term, absl::string_view label,
                 int (Tapered::*phase)() const) {
  const Tapered* weight = &weights[OffsetOf(term)];
  for (int row = 0; row < term.rows; ++row) {
    absl::StrAppendFormat(&text, "%4s", row == 0 ? label : "");
    for (int column = 0; column < term.columns; ++column) {
      absl::StrAppendFormat(&text, " %5d", (weight++->*phase)());
    }
    text += '\n';
  }
}

}  // namespace

Weights BuiltinWeights() {
  return ReadWeights(LineReader::FromText(BuiltinWeightsText(), "weights.txt"))
      .value();
}

absl::StatusOr<Weights> ReadWeights(LineReader reader) {
  return WeightsParser(std::move(reader)).Parse();
}

std::string FormatWeights(const Weights& weights, absl::string_view comment) {
  std::string text = absl::StrCat(kMagic, " ", kWeightsVersion, "\n");
  for (const absl::string_view line :
       absl::StrSplit(comment, absl::ByAnyChar("\r\n"), absl::SkipEmpty())) {
    absl::StrAppend(&text, "# ", line, "\n");
  }
  absl::string_view group;
  for (const TermInfo& term : kTerms) {
    if (std::exchange(group, term.group) != term.group) {
      absl::StrAppend(&text, "\n# ---- ", group, " ----\n");
    }
    absl::StrAppend(&text, "\n", term.name, "  # ", term.meaning, "\n");
    AppendPhase(text, weights, term, "mg", &Tapered::middlegame);
    AppendPhase(text, weights, term, "eg", &Tapered::endgame);
  }
  return text + "\nend\n";
}

}  // namespace basil
