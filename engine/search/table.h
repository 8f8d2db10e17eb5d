// The hash table, which all threads share without locks.
//
// A race or a collision of the 16 check bits can pair a key with another
// position's entry. That is rare and harmless, so long as the reader tests the
// move for legality.

#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

#include "engine/base/large_memory.h"
#include "engine/base/random.h"
#include "engine/base/thread_team.h"
#include "engine/board/move.h"
#include "engine/search/score.h"

namespace basil {

enum Bound : uint8_t { kNoBound, kUpperBound, kLowerBound, kExactBound };

struct TableEntry {
  // Whether the true score is known to lie at `threshold` or above, or known to
  // lie below it.
  bool Settles(int threshold) const {
    return bound & (score >= threshold ? kLowerBound : kUpperBound);
  }

  bool HoldsMate() const { return bound != kNoBound && IsMate(score); }
  // No deeper search can overturn that one side mates.
  bool ProvesMate() const { return HoldsMate() && Settles(kDrawScore); }

  Move move = kNoMove;
  int score = kNoScore;
  int raw_eval = kNoScore;
  int depth = 0;
  Bound bound = kNoBound;
  bool was_pv = false;
  bool stale = false;  // From an earlier search.
};

// Tells high fifty-move counts apart, eight plies at a time, as Stockfish does.
constexpr Key ClockSalt(int halfmove_clock) {
  return halfmove_clock < 14
             ? 0
             : (halfmove_clock - 6) / 8 * Key{0x2545f4914f6cdd1d};
}

class Table {
 public:
  static constexpr int kMaxMegabytes = sizeof(size_t) < 8 ? 1 << 10 : 1 << 20;

  explicit Table(int megabytes);

  // Also clears. If the memory cannot be had, says so and changes nothing.
  [[nodiscard]] bool Resize(int megabytes, ThreadTeam* team = nullptr);
  // A team shares the work, which for gigabytes takes seconds.
  void Clear(ThreadTeam* team = nullptr);
  // Makes all present entries older, and so likelier to be evicted.
  void StartSearch() { generation_ = (generation_ + 1) % kGenerations; }

  void Prefetch(Key key) const { __builtin_prefetch(&BucketOf(key)); }
  // An empty entry on a miss. `ply` turns mate scores between distance from the
  // root and distance from the node.
  TableEntry Probe(Key key, int ply) const;
  void Store(Key key, int ply, const TableEntry& entry);

  // How much of the table the current search has written.
  int PermilleFull() const;

 private:
  static constexpr int kGenerations = 32;
  static constexpr int kSlots = 3;

  struct Packed {
    Bound bound() const { return static_cast<Bound>(flags & 3); }
    int generation() const { return flags >> 3; }

    Move move;
    int16_t score;
    int16_t raw_eval;
    uint8_t height;  // The depth plus one; zero in an empty slot.
    uint8_t flags;   // Bound, was_pv and generation, from the low bits up.
  };

  struct alignas(32) Bucket {
    Packed Load(int slot) const {
      return std::bit_cast<Packed>(data[slot].load(std::memory_order_relaxed));
    }
    bool Holds(int slot, Key key) const {
      return checks[slot].load(std::memory_order_relaxed) ==
             static_cast<uint16_t>(key);
    }

    std::array<std::atomic<uint64_t>, kSlots> data;
    std::array<std::atomic<uint16_t>, kSlots> checks;
  };

  // The index takes the key's high bits and the check its low ones.
  Bucket& BucketOf(Key key) const {
    return static_cast<Bucket*>(memory_.get())[ScaleToRange(key, size_)];
  }
  int Age(Packed packed) const {
    return (generation_ - packed.generation()) & (kGenerations - 1);
  }
  int SlotFor(const Bucket& bucket, Key key) const;

  static int ShiftMate(int score, int plies) {
    if (score == kNoScore || !IsDecisive(score)) return score;
    return score > 0 ? score + plies : score - plies;
  }

  LargeMemory memory_;
  size_t size_ = 0;
  int generation_ = 0;
};

// One search's use of a table. Searches with different salts do not see each
// other's entries, so their scores may be on different scales.
class SaltedTable {
 public:
  SaltedTable(Table& table, Key salt) : table_(table), salt_(salt) {}

  void Prefetch(Key key) const { table_.Prefetch(key ^ salt_); }
  TableEntry Probe(Key key, int ply) const {
    return table_.Probe(key ^ salt_, ply);
  }
  void Store(Key key, int ply, const TableEntry& entry) {
    table_.Store(key ^ salt_, ply, entry);
  }

 private:
  Table& table_;
  const Key salt_;
};

inline TableEntry Table::Probe(Key key, int ply) const {
  const Bucket& bucket = BucketOf(key);
  for (int slot = 0; slot < kSlots; ++slot) {
    if (!bucket.Holds(slot, key)) continue;
    const Packed packed = bucket.Load(slot);
    if (packed.height == 0) break;
    return {.move = packed.move,
            .score = ShiftMate(packed.score, -ply),
            .raw_eval = packed.raw_eval,
            .depth = packed.height - 1,
            .bound = packed.bound(),
            .was_pv = (packed.flags & 4) != 0,
            .stale = Age(packed) != 0};
  }
  return {};
}

}  // namespace basil
