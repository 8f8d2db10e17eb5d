#include "engine/search/table.h"

#include <climits>
#include <cstring>
#include <utility>

#include "engine/base/check.h"

namespace basil {

Table::Table(int megabytes) { BASIL_CHECK(Resize(megabytes)); }

bool Table::Resize(int megabytes, ThreadTeam* team) {
  if (megabytes < 1 || megabytes > kMaxMegabytes) return false;
  const size_t bytes = static_cast<size_t>(megabytes) << 20;
  LargeMemory memory = AllocateLarge(bytes);
  if (!memory) return false;
  memory_ = std::move(memory);
  size_ = bytes / sizeof(Bucket);
  Clear(team);
  return true;
}

void Table::Clear(ThreadTeam* team) {
  const auto clear_part = [&, parts = team ? team->size() : 1](int part) {
    const size_t begin = size_ * part / parts * sizeof(Bucket);
    const size_t end = size_ * (part + 1) / parts * sizeof(Bucket);
    std::memset(static_cast<char*>(memory_.get()) + begin, 0, end - begin);
  };
  team ? team->Run(clear_part) : clear_part(0);
  generation_ = 0;
}

// The key's own slot, or else the shallowest and oldest.
inline int Table::SlotFor(const Bucket& bucket, Key key) const {
  int victim = 0;
  int lowest_worth = INT_MAX;
  for (int slot = 0; slot < kSlots; ++slot) {
    if (bucket.Holds(slot, key)) return slot;
    const Packed packed = bucket.Load(slot);
    const int worth = packed.height - 4 * Age(packed);
    if (worth < lowest_worth) {
      lowest_worth = worth;
      victim = slot;
    }
  }
  return victim;
}

void Table::Store(Key key, int ply, const TableEntry& entry) {
  Bucket& bucket = BucketOf(key);
  const int slot = SlotFor(bucket, key);
  Packed packed = {.move = entry.move,
                   .score = static_cast<int16_t>(ShiftMate(entry.score, ply)),
                   .raw_eval = static_cast<int16_t>(entry.raw_eval),
                   .height = static_cast<uint8_t>(entry.depth + 1),
                   .flags = static_cast<uint8_t>(
                       entry.bound | entry.was_pv << 2 | generation_ << 3)};

  if (bucket.Holds(slot, key)) {
    const Packed old = bucket.Load(slot);
    const TableEntry held = {.score = old.score, .bound = old.bound()};
    if (held.ProvesMate() && Age(old) == 0 && !entry.HoldsMate()) return;
    // A node that failed low has no best move, and must not erase the old one.
    const Move move = entry.move ? entry.move : old.move;
    const bool much_deeper = old.height >= packed.height + 4 + 2 * entry.was_pv;
    if (much_deeper && Age(old) == 0 && entry.bound != kExactBound)
      packed = old;
    packed.move = move;
  }
  bucket.data[slot].store(std::bit_cast<uint64_t>(packed),
                          std::memory_order_relaxed);
  bucket.checks[slot].store(static_cast<uint16_t>(key),
                            std::memory_order_relaxed);
}

int Table::PermilleFull() const {
  const auto* buckets = static_cast<const Bucket*>(memory_.get());
  int used = 0;
  for (int i = 0; i < 1000; ++i) {
    const Packed packed = buckets[i / kSlots].Load(i % kSlots);
    used += packed.height > 0 && Age(packed) == 0;
  }
  return used;
}

}  // namespace basil
