#include "engine/arena/match_openings.h"

#include <climits>
#include <numeric>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/game/game.h"
#include "engine/game/random_opening.h"
#include "engine/io/checksum.h"
#include "engine/io/input.h"
#include "engine/openings/openings.h"

namespace basil {
namespace {

// From the numbers of the `kept` items that Shuffle puts first, to their
// places.
absl::flat_hash_map<uint64_t, size_t> FirstAfterShuffle(size_t kept,
                                                        uint64_t count,
                                                        uint64_t seed) {
  std::vector<uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  Random(seed).Shuffle(order);
  absl::flat_hash_map<uint64_t, size_t> places;
  for (size_t place = 0; place < kept; ++place) places[order[place]] = place;
  return places;
}

}  // namespace

absl::StatusOr<Openings> Openings::FromBook(const std::string& path,
                                            Variant variant, uint64_t seed,
                                            const OpeningFormat& format,
                                            int64_t wanted) {
  Openings openings;
  openings.variant_ = variant;
  openings.seed_ = seed;
  std::vector<Position>& book = openings.book_;
  const bool read_twice = CanBeReadTwice(path);
  RETURN_IF_ERROR(ForEachOpening(path, format, [&](const Position& position) {
    if (Game(position).outcome()) {
      return absl::InvalidArgumentError("the game is over in this position");
    }
    if (position.NeedsChess960()) openings.variant_ = Variant::kChess960;
    openings.checksum_ =
        Crc32(BytesOf(std::array{position.key()}), openings.checksum_);
    if (std::cmp_less(openings.count_in_file_++, wanted) || !read_twice)
      book.push_back(position);
    return absl::OkStatus();
  }));
  if (book.size() == openings.count_in_file_) {
    Random(seed).Shuffle(book);
    return openings;
  }
  const absl::flat_hash_map<uint64_t, size_t> places =
      FirstAfterShuffle(book.size(), openings.count_in_file_, seed);
  uint64_t number = 0;
  RETURN_IF_ERROR(ForEachOpening(path, format, [&](const Position& position) {
    if (const auto found = places.find(number++); found != places.end())
      book[found->second] = position;
    return absl::OkStatus();
  }));
  return openings;
}

Openings Openings::FromRandomMoves(int plies, Variant variant, uint64_t seed) {
  Openings openings;
  openings.random_plies_ = plies;
  openings.variant_ = variant;
  openings.seed_ = seed;
  return openings;
}

Position Openings::Get(int64_t number) const {
  if (!book_.empty()) return book_[number % book_size()];
  Random random(seed_, number);
  const Position start = *Position::FromSetup(Chess960Setup(
      variant_ == Variant::kChess960 ? random.Below(kChess960Count)
                                     : kStandardChess960Number));
  return *OpeningSampler{
      .start = start, .random_plies = random_plies_, .max_attempts = INT_MAX}
              .Draw(random);
}

Settings Openings::ToSettings() const {
  return {{"opening_count", absl::StrCat(count_in_file_)},
          {"opening_checksum", absl::StrFormat("%08x", checksum_)},
          {"random_plies", absl::StrCat(random_plies_)},
          {"seed", absl::StrCat(seed_)},
          {"chess960", variant_ == Variant::kChess960 ? "true" : "false"}};
}

void Openings::RenameTextSettings(Settings& settings) {
  RenameSetting(settings, "openings", "opening_count");
  std::string& count = settings["opening_count"];
  count = count.substr(0, count.find('/'));
  // A book's seed was not stored.
  if (count != "0" && settings["seed"] == "0") settings.erase("seed");
  settings["chess960"] = settings["chess960"] == "1" ? "true" : "false";
}

}  // namespace basil
