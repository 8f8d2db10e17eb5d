// The results among any number of players, with their ratings.

#pragma once

#include <map>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/arena/match.h"
#include "engine/arena/statistics/ratings.h"
#include "engine/pgn/reader.h"

namespace basil {

class Crosstable {
 public:
  // Rating takes time in the cube of their number.
  static constexpr size_t kMaxPlayers = 500;
  // With more, the results against each opponent are left out.
  static constexpr size_t kMaxColumns = 30;

  // `scores` has one for each pairing.
  static Crosstable Of(const MatchPlan& plan,
                       std::span<const MatchScore> scores);
  // Games that cannot count are reported to `log`.
  static absl::StatusOr<Crosstable> FromPgn(
      const std::vector<std::string>& paths, const PgnDialect& dialect,
      std::ostream& log);

  // A heading, and then the players from the strongest down.
  std::vector<std::vector<std::string>> Rows() const;
  std::string ToString() const;

 private:
  size_t IndexOf(const std::string& name);
  void Add(const std::string& player, const std::string& opponent,
           int half_points, int64_t games);
  absl::Status AddGames(PgnReader& reader, std::ostream& log);

  std::map<std::string, size_t> indexes_;
  std::vector<std::string> names_;
  Results results_;
};

}  // namespace basil
