#include "engine/io/shuffler.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace basil {
namespace {

// Few enough for several levels of piles to be open at once.
constexpr size_t kPileCount = 64;

std::string ScratchFolder() {
  const char* folder = std::getenv("TMPDIR");
  return folder && *folder ? folder : "/tmp";
}

absl::Status PileError() {
  return FileError(absl::StrCat("shuffling in TMPDIR, ", ScratchFolder()));
}

absl::StatusOr<File> NewPile() {
  std::string path = ScratchFolder() + "/basil-shuffle-XXXXXX";
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) return PileError();
  unlink(path.c_str());
  return File(fdopen(descriptor, "w+b"));
}

}  // namespace

Shuffler::Shuffler(uint64_t seed, size_t memory_bytes)
    : random_(seed), memory_bytes_(memory_bytes) {}

absl::Status Shuffler::Add(absl::string_view item) {
  // Half, since a growing container briefly holds its contents twice.
  const size_t used = bytes_.size() + items_.size() * sizeof(Extent);
  if (used > memory_bytes_ / 2) RETURN_IF_ERROR(Deal());
  items_.push_back({bytes_.size(), static_cast<uint32_t>(item.size())});
  bytes_.append(item.data(), item.size());
  return absl::OkStatus();
}

absl::Status Shuffler::Deal() {
  while (piles_.size() < kPileCount) {
    ASSIGN_OR_RETURN(File pile, NewPile());
    piles_.push_back(std::move(pile));
  }
  for (const Extent item : items_) {
    std::FILE* pile = piles_[random_.Below(kPileCount)].get();
    std::fwrite(&item.size, sizeof item.size, 1, pile);
    std::fwrite(&bytes_[item.start], 1, item.size, pile);
    if (std::ferror(pile)) return PileError();
  }
  items_.clear();
  bytes_.clear();
  return absl::OkStatus();
}

absl::Status Shuffler::Drain(const ByteSink& sink) {
  if (piles_.empty()) {
    random_.Shuffle(items_);
    for (const Extent item : items_) RETURN_IF_ERROR(sink(Item(item)));
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(Deal());
  items_.shrink_to_fit();
  bytes_.shrink_to_fit();
  for (File& pile : piles_) RETURN_IF_ERROR(DrainPile(std::move(pile), sink));
  return absl::OkStatus();
}

absl::Status Shuffler::DrainPile(File pile, const ByteSink& sink) {
  if (std::fseek(pile.get(), 0, SEEK_SET) != 0) return PileError();
  Shuffler inner(random_.Next(), memory_bytes_);
  std::string item;
  for (uint32_t size = 0; std::fread(&size, sizeof size, 1, pile.get());) {
    item.resize(size);
    if (std::fread(item.data(), 1, size, pile.get()) != size)
      return PileError();
    RETURN_IF_ERROR(inner.Add(item));
  }
  if (std::ferror(pile.get())) return PileError();
  pile.reset();
  return inner.Drain(sink);
}

}  // namespace basil
