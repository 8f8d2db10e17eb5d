#include "tools/data/stats.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "datagen/format/positions.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "tools/data/duplicates.h"

namespace basil {
namespace {

double Ratio(uint64_t part, uint64_t whole) {
  return whole ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

std::string Row(absl::string_view label, uint64_t count,
                absl::string_view note = "") {
  std::string row = absl::StrFormat("%-24s%12d  %s", label, count, note);
  absl::StripTrailingAsciiWhitespace(&row);
  return row + "\n";
}

std::string Percent(uint64_t part, uint64_t whole) {
  return absl::StrFormat("%5.1f%%", 100 * Ratio(part, whole));
}

// Bins of equal width from `low` to `high`, and one for each side beyond.
class Histogram {
 public:
  Histogram(int low, int high, int width)
      : low_(low), width_(width), counts_((high - low + 1) / width + 2) {}

  void Add(int value) {
    ++counts_[std::clamp((value - low_ + width_) / width_, 0, last())];
  }

  std::string ToString() const {
    constexpr int kLongestBar = 32;
    const uint64_t total = std::reduce(counts_.begin(), counts_.end());
    const uint64_t most = std::ranges::max(counts_);
    std::string text;
    for (int bin = 0; bin <= last(); ++bin) {
      const uint64_t count = counts_[bin];
      if (count == 0 && (bin == 0 || bin == last())) continue;
      const std::string bar(kLongestBar * Ratio(count, most), '#');
      text += Row("  " + Label(bin), count, Percent(count, total) + " " + bar);
    }
    return text;
  }

 private:
  int last() const { return static_cast<int>(counts_.size()) - 1; }

  std::string Label(int bin) const {
    const int from = low_ + (bin - 1) * width_;
    if (bin == 0) return absl::StrCat("below ", low_);
    if (bin == last()) return absl::StrCat(from, " and above");
    return absl::StrCat(from, " to ", from + width_ - 1);
  }

  int low_;
  int width_;
  std::vector<uint64_t> counts_;
};

std::string Origin(const data::Header& header) {
  if (!header.source().empty()) {
    return absl::StrCat("imported from ", Quoted(header.source()));
  }
  if (!header.has_settings()) return "unknown";
  if (!header.uci_engine().empty()) {
    return absl::StrFormat("%s (%s), seed %d", header.engine(),
                           header.uci_engine(), header.seed());
  }
  return absl::StrFormat("%s, %s %s, %d nodes, seed %d", header.engine(),
                         header.evaluator(), header.evaluator_fingerprint(),
                         header.settings().nodes(), header.seed());
}

std::string EndingName(data::Ending ending) {
  if (ending == data::ENDING_UNKNOWN) return "not recorded";
  if (!data::Ending_IsValid(ending)) return absl::StrCat("reason ", ending);
  return absl::StrReplaceAll(absl::AsciiStrToLower(data::Ending_Name(ending)),
                             {{"_", " "}});
}

class Statistics {
 public:
  void AddHeader(const data::Header& header) { origin_ = Origin(header); }
  void AddGame(const StoredGame& game, uint64_t bytes);
  // Without `whole_games`, each game stands for one position.
  std::string ToString(bool whole_games) const;

 private:
  std::string Share(absl::string_view label, uint64_t games) const {
    return Row(label, games, Percent(games, games_));
  }

  std::string origin_ = "unknown";
  std::map<std::string, uint64_t> games_by_origin_;
  uint64_t games_ = 0;
  uint64_t positions_ = 0;
  uint64_t scored_ = 0;
  uint64_t quiet_ = 0;
  uint64_t bytes_ = 0;
  DuplicateCounter game_hashes_;
  DuplicateCounter position_keys_;
  std::map<std::optional<Result>, uint64_t> results_;
  std::map<data::Ending, uint64_t> endings_;
  Histogram scores_{-1100, 1099, 200};
  Histogram lengths_{0, 299, 25};
  Histogram piece_counts_{3, 32, 3};
};

void Statistics::AddGame(const StoredGame& game, uint64_t bytes) {
  ++games_;
  ++games_by_origin_[origin_];
  ++results_[game.result];
  ++endings_[game.ending];
  bytes_ += bytes;
  positions_ += game.plies.size();
  game_hashes_.Add(game.Hash());
  lengths_.Add(static_cast<int>(game.plies.size()));
  for (const StoredPly& ply : game.plies) {
    position_keys_.Prefetch(ply.position.key());
  }
  for (const auto& [position, move, score] : game.plies) {
    position_keys_.Add(position.key());
    piece_counts_.Add(Count(position.occupied()));
    if (!score) continue;
    ++scored_;
    quiet_ += game.result && IsQuiet(position, move, *score);
    scores_.Add(*score);
  }
}

std::string DuplicatesRow(const DuplicateCounter& counter, uint64_t total) {
  return Row("  duplicates", counter.duplicates(),
             Percent(counter.duplicates(), total) +
                 (counter.exact() ? "" : " (estimated)"));
}

std::string Statistics::ToString(bool whole_games) const {
  std::string text;
  if (whole_games)
    text = Row("Games", games_) + DuplicatesRow(game_hashes_, games_);
  absl::StrAppend(
      &text, Row("Positions", positions_),
      DuplicatesRow(position_keys_, positions_),
      Row("  with a score", scored_, Percent(scored_, positions_)),
      Row("  quiet, with a result", quiet_, Percent(quiet_, positions_)),
      Row(whole_games ? "Bytes of games" : "Bytes", bytes_,
          absl::StrFormat("%6.2f a position", Ratio(bytes_, positions_))));

  text += whole_games ? "\nGames by origin\n" : "\nPositions by origin\n";
  for (const auto& [origin, games] : games_by_origin_) {
    text += Row("", games, origin);
  }
  text += "\nResults\n";
  for (const auto& [result, games] : results_) {
    constexpr const char* kNames[] = {"  Black wins", "  draw", "  White wins"};
    text +=
        Share(result ? kNames[static_cast<int>(*result)] : "  unknown", games);
  }
  if (whole_games) {
    text += "\nEndings\n";
    for (const auto& [ending, games] : endings_)
      text += Share("  " + EndingName(ending), games);
  }
  text += "\nScore, in centipawns for White\n" + scores_.ToString();
  if (whole_games) text += "\nGame length, in plies\n" + lengths_.ToString();
  return text + "\nPiece count\n" + piece_counts_.ToString();
}

}  // namespace

absl::StatusOr<std::string> DescribeGames(const DataSource& source,
                                          std::ostream& log) {
  Statistics statistics;
  const auto on_header = [&](const data::Header& header) {
    statistics.AddHeader(header);
    return absl::OkStatus();
  };
  const auto on_game = [&](const StoredGame& game, const RecordPlace& place) {
    statistics.AddGame(game, place.size);
    return absl::OkStatus();
  };
  RETURN_IF_ERROR(ScanGames(source.paths,
                            {on_header, on_game, FaultPolicy(source, log)},
                            source.format));
  return statistics.ToString(source.format.holds_games());
}

}  // namespace basil
