#include "tools/match/crosstable.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/file_list.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"

namespace basil {
namespace {

struct Total {
  void Add(const std::array<int64_t, 3>& counts) {
    games += counts[0] + counts[1] + counts[2];
    points += static_cast<double>(counts[1] + 2 * counts[2]) / 2;
  }
  double share() const {
    return games ? points / static_cast<double>(games) : 0;
  }

  int64_t games = 0;
  double points = 0;
};

// Of UTF-8 text.
size_t CountCharacters(absl::string_view text) {
  return std::ranges::count_if(text,
                               [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

size_t Crosstable::IndexOf(const std::string& name) {
  const auto [entry, is_new] = indexes_.emplace(name, names_.size());
  if (is_new) {
    names_.push_back(name);
    results_.emplace_back();
    for (auto& row : results_) row.resize(names_.size());
  }
  return entry->second;
}

void Crosstable::Add(const std::string& player, const std::string& opponent,
                     int half_points, int64_t games) {
  const size_t a = IndexOf(player);
  const size_t b = IndexOf(opponent);
  results_[a][b][half_points] += games;
  results_[b][a][2 - half_points] += games;
}

Crosstable Crosstable::Of(const MatchPlan& plan,
                          std::span<const MatchScore> scores) {
  Crosstable table;
  for (size_t i = 0; const auto& [first, second] : plan.Pairings()) {
    const MatchScore& score = scores[i++];
    table.Add(first->name, second->name, 0, score.losses);
    table.Add(first->name, second->name, 1, score.draws);
    table.Add(first->name, second->name, 2, score.wins);
  }
  return table;
}

absl::Status Crosstable::AddGames(PgnReader& reader, std::ostream& log) {
  Progress progress;
  while (const std::optional<absl::StatusOr<PgnGame>> read = reader.Next()) {
    RETURN_IF_ERROR(CheckInterrupt());
    if (progress.Due())
      progress.Show(absl::StrCat(reader.game_number(), " games read"));
    const auto skip = [&](absl::string_view why) {
      progress.Clear();
      log << "Skipped " << why << "\n";
    };
    if (!read->ok()) {
      skip(read->status().message());
      continue;
    }
    const PgnGame& game = **read;
    const std::string* white = game.FindTag("White");
    const std::string* black = game.FindTag("Black");
    if (!game.result || !white || !black || *white == *black) {
      skip(reader.Located("it needs a result and two different players"));
      continue;
    }
    Add(*white, *black, HalfPoints(*game.result), 1);
    RETURN_IF_ERROR(Require(
        names_.size() <= kMaxPlayers,
        reader.Located(absl::StrCat("over ", kMaxPlayers, " players"))));
  }
  return reader.status();
}

absl::StatusOr<Crosstable> Crosstable::FromPgn(
    const std::vector<std::string>& paths, const PgnDialect& dialect,
    std::ostream& log) {
  Crosstable table;
  ASSIGN_OR_RETURN(const auto files, ListFiles(paths, {".pgn"}));
  for (const std::string& file : files) {
    ASSIGN_OR_RETURN(PgnReader reader, PgnReader::Open(file, dialect));
    RETURN_IF_ERROR(table.AddGames(reader, log));
  }
  RETURN_IF_ERROR(Require(!table.names_.empty(), "no game could be rated"));
  return table;
}

std::vector<std::vector<std::string>> Crosstable::Rows() const {
  const std::vector<std::optional<Rating>> ratings = Rate(results_);
  std::vector<Total> totals(names_.size());
  for (size_t player = 0; player < names_.size(); ++player) {
    for (const auto& counts : results_[player]) totals[player].Add(counts);
  }
  // Players without a rating go to the top or the bottom, by their score.
  const auto strength = [&](size_t player) {
    return ratings[player] ? ratings[player]->elo
                           : 1e9 * (totals[player].share() - 0.5);
  };
  std::vector<size_t> order(names_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), strength);
  const std::span<const size_t> columns(
      order.data(), order.size() <= kMaxColumns ? order.size() : 0);

  std::vector<std::vector<std::string>> rows = {
      {"Player", "Elo", "+/-", "Games", "Score"}};
  for (size_t rank = 1; rank <= columns.size(); ++rank)
    rows[0].push_back(absl::StrCat(rank));
  for (const size_t player : order) {
    const std::optional<Rating>& rating = ratings[player];
    std::vector<std::string> row = {
        absl::StrCat(rows.size(), ". ", names_[player]),
        rating ? absl::StrFormat("%+d", std::lround(rating->elo)) : "unrated",
        rating ? absl::StrFormat("%.0f", rating->error) : "-",
        absl::StrCat(totals[player].games),
        absl::StrFormat("%.1f%%", 100 * totals[player].share())};
    for (const size_t opponent : columns) {
      Total met;
      met.Add(results_[player][opponent]);
      row.push_back(
          met.games ? absl::StrFormat("%.1f/%d", met.points, met.games) : "-");
    }
    rows.push_back(row);
  }
  return rows;
}

std::string Crosstable::ToString() const {
  const std::vector<std::vector<std::string>> rows = Rows();
  std::vector<size_t> widths(rows[0].size());
  for (const auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], CountCharacters(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - CountCharacters(row[i]), ' ');
      text += i == 0 ? row[i] + padding : absl::StrCat("  ", padding, row[i]);
    }
    text += "\n";
  }
  return text;
}

}  // namespace basil
