#include "tools/review/repertoire.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

// Games that differ in their first move by either side are never one opening.
// Further on, a line becomes a group of its own once it has enough games.
constexpr size_t kLeastPliesShared = 2;
constexpr size_t kMostPliesShared = 6;
constexpr size_t kLeastGamesToBranch = 4;
constexpr int kLastOpeningMove = 15;
constexpr size_t kLeastGamesForTrouble = 3;

using OpeningGames = std::vector<const Repertoire::Entry*>;

std::string SharedMoves(const OpeningGames& games) {
  std::string text;
  Position position = Position::Start();
  for (size_t ply = 0; const Move move : games.front()->moves) {
    const bool shared = std::ranges::all_of(games, [&](const auto* game) {
      return ply < game->moves.size() && game->moves[ply] == move;
    });
    if (!shared) break;
    if (ply > 0) text += ' ';
    if (ply % 2 == 0) absl::StrAppend(&text, ply / 2 + 1, ". ");
    text += ToSan(position, move);
    position.Play(move);
    ++ply;
  }
  return text;
}

std::string UsualName(const OpeningGames& games) {
  std::map<std::string, size_t> counts;
  size_t named = 0;
  for (const Repertoire::Entry* game : games) {
    if (game->name.empty()) continue;
    ++counts[game->name];
    ++named;
  }
  for (const auto& [name, count] : counts) {
    if (2 * count > named) return name;
  }
  return "";
}

std::string UsualTrouble(const OpeningGames& games) {
  std::vector<int> numbers;
  std::map<Key, size_t> repeats;
  const Repertoire::Entry* usual = nullptr;
  for (const Repertoire::Entry* game : games) {
    if (game->slip_number == 0) continue;
    numbers.push_back(game->slip_number);
    const size_t count = ++repeats[game->slip_key];
    if (!usual || count > repeats[usual->slip_key]) usual = game;
  }
  if (!usual || games.size() < kLeastGamesForTrouble) return "";
  if (const size_t count = repeats[usual->slip_key]; count > 1) {
    return absl::StrFormat("Goes wrong with %s in %d of %d games.",
                           usual->slip_label, count, games.size());
  }
  if (numbers.size() < kLeastGamesForTrouble) return "";
  std::ranges::sort(numbers);
  return absl::StrFormat("Goes wrong in %d of %d games, typically at move %d.",
                         numbers.size(), games.size(),
                         numbers[numbers.size() / 2]);
}

// `games` are one side's, and share their first `ply` moves.
void AddGroups(const OpeningGames& games, size_t ply,
               std::vector<OpeningGroup>& groups) {
  std::map<uint16_t, OpeningGames> branches;
  OpeningGames rest;
  for (const Repertoire::Entry* game : games)
    (ply < game->moves.size() ? branches[game->moves[ply].bits()] : rest)
        .push_back(game);
  for (const auto& [move, branch] : branches) {
    if (ply < kLeastPliesShared || branch.size() >= kLeastGamesToBranch) {
      AddGroups(branch, ply + 1, groups);
    } else {
      rest.insert(rest.end(), branch.begin(), branch.end());
    }
  }
  if (rest.empty()) return;
  OpeningGroup group = {.side = rest.front()->side,
                        .moves = SharedMoves(rest),
                        .name = UsualName(rest),
                        .trouble = UsualTrouble(rest)};
  for (const Repertoire::Entry* game : rest) {
    group.totals.Add(game->totals);
    group.games.push_back(game->number);
  }
  groups.push_back(std::move(group));
}

}  // namespace

std::string OpeningGroup::Title() const {
  return name.empty() ? moves : absl::StrCat(name, " (", moves, ")");
}

void Repertoire::Add(const GameReview& review, Color side) {
  if (review.game.start.key() != Position::Start().key()) return;
  Entry entry = {review.number, side, {}, review.Opening(), {}};
  entry.totals.Add(review, side);
  for (const ReviewedMove& move : review.moves) {
    if (!move.move || entry.moves.size() == kMostPliesShared) break;
    entry.moves.push_back(move.move);
  }
  const auto slip =
      std::ranges::find_if(review.moves, [&](const ReviewedMove& move) {
        return move.mistake && move.before.turn() == side;
      });
  if (slip != review.moves.end() &&
      slip->before.fullmove_number() <= kLastOpeningMove) {
    entry.slip_number = slip->before.fullmove_number();
    entry.slip_key = slip->before.After(slip->move).key();
    entry.slip_label = slip->Label();
  }
  if (!entry.moves.empty()) entries_.push_back(std::move(entry));
}

std::vector<OpeningGroup> Repertoire::Groups() const {
  std::vector<OpeningGroup> groups;
  for (const Color side : kColors) {
    OpeningGames games;
    for (const Entry& entry : entries_) {
      if (entry.side == side) games.push_back(&entry);
    }
    AddGroups(games, 0, groups);
  }
  std::ranges::stable_sort(
      groups, std::greater(),
      [](const OpeningGroup& group) { return group.totals.games; });
  return groups;
}

}  // namespace basil
