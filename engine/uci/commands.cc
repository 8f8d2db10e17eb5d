#include "engine/uci/commands.h"

#include <algorithm>
#include <climits>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

bool StartsWithWord(Words words, absl::string_view keyword) {
  return !words.empty() && absl::EqualsIgnoreCase(words.front(), keyword);
}

// The words before and after the first `keyword`.
std::pair<Words, Words> SplitAt(Words words, absl::string_view keyword) {
  for (size_t i = 0; i < words.size(); ++i) {
    if (StartsWithWord(words.subspan(i), keyword)) {
      return {words.first(i), words.subspan(i + 1)};
    }
  }
  return {words, {}};
}

// False if no field of `go` has this name and takes a number.
bool SetNumber(GoCommand& go, absl::string_view field, int64_t value) {
  const int count = static_cast<int>(std::clamp<int64_t>(value, 0, INT_MAX));
  constexpr int64_t kThirtyYears = 1'000'000'000'000;
  const Milliseconds time(std::clamp(value, -kThirtyYears, kThirtyYears));
  if (field == "wtime" || field == "btime") {
    go.clocks[field == "wtime" ? kWhite : kBlack] = time;
  } else if (field == "winc" || field == "binc") {
    go.increments[field == "winc" ? kWhite : kBlack] = time;
  } else if (field == "movetime") {
    go.limits.move_time = time;
  } else if (field == "movestogo") {
    if (count > 0) go.limits.moves_to_go = count;
  } else if (field == "depth") {
    go.limits.depth = count;
  } else if (field == "mate") {
    go.limits.mate = count;
  } else if (field == "nodes") {
    go.limits.nodes = std::max<int64_t>(value, 0);
  } else {
    return false;
  }
  return true;
}

// No keyword has a digit for its second character.
bool LooksLikeMove(absl::string_view word) {
  return word.size() >= 2 && absl::ascii_isdigit(word[1]);
}

}  // namespace

absl::string_view TextOf(Words words) {
  if (words.empty()) return "";
  return {words.front().data(),
          static_cast<size_t>(words.back().end() - words.front().begin())};
}

absl::StatusOr<int> ParseBounded(absl::string_view what, absl::string_view word,
                                 int min, int max) {
  int value = 0;
  if (absl::SimpleAtoi(word, &value) && value >= min && value <= max)
    return value;
  return absl::InvalidArgumentError(absl::StrCat(what, " ", Quoted(word),
                                                 " is not a whole number from ",
                                                 min, " to ", max));
}

absl::StatusOr<OptionChange> ParseSetOption(Words words) {
  if (!StartsWithWord(words, "name")) {
    return absl::InvalidArgumentError(
        "expected setoption name NAME value VALUE");
  }
  const auto [name, value] = SplitAt(words.subspan(1), "value");
  return OptionChange{absl::StrJoin(name, " "), TextOf(value)};
}

absl::StatusOr<Game> ParsePosition(Words words, Variant variant) {
  const auto [origin, moves] = SplitAt(words, "moves");
  Position start = Position::Start();
  if (StartsWithWord(origin, "fen")) {
    ASSIGN_OR_RETURN(start, ParseFen(TextOf(origin.subspan(1)), variant));
  } else if (!StartsWithWord(origin, "startpos") || origin.size() > 1) {
    return absl::InvalidArgumentError(
        absl::StrCat("expected 'startpos' or 'fen FEN', then 'moves'; found ",
                     Quoted(TextOf(origin))));
  }
  Game game(start);
  for (const absl::string_view text : moves) {
    ASSIGN_OR_RETURN(const Move move, ParseUciMove(game.position(), text));
    game.Play(move);
  }
  return game;
}

bool GoCommand::IsEndless() const {
  return infinite || !LimitsFor(kWhite).IsFinite();
}

Limits GoCommand::LimitsFor(Color mover) const {
  Limits result = limits;
  // A client that sends only the other clock still expects a timely move.
  result.clock = clocks[mover] ? clocks[mover] : clocks[~mover];
  result.increment = increments[mover];
  if (infinite) result.clock = result.move_time = std::nullopt;
  return result;
}

GoCommand ParseGo(Words words) {
  GoCommand go;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string field = absl::AsciiStrToLower(words[i]);
    int64_t value = 0;
    if (field == "infinite") {
      go.infinite = true;
    } else if (field == "ponder") {
      go.ponder = true;
    } else if (field == "searchmoves") {
      while (i + 1 < words.size() && LooksLikeMove(words[i + 1])) {
        if (words[++i] != "0000") go.search_moves.emplace_back(words[i]);
      }
    } else if (i + 1 < words.size() && absl::SimpleAtoi(words[i + 1], &value) &&
               SetNumber(go, field, value)) {
      ++i;
    } else {
      go.faults.push_back(
          absl::StrCat("go: ignoring ", Quoted(words[i]),
                       ", which is not a field or lacks its whole number"));
    }
  }
  // The fault was probably meant as the limit.
  if (!go.faults.empty() && !go.infinite && go.IsEndless()) go.limits.depth = 1;
  return go;
}

}  // namespace basil
