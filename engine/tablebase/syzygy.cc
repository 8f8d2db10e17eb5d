#include "engine/tablebase/syzygy.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <set>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/io/checksum.h"
#include "engine/notation/fen.h"
#include "engine/tablebase/crash_guard.h"
#include "engine/tablebase/fathom.h"
#include "engine/tablebase/table_file.h"

namespace basil {
namespace {

// Calls one of Fathom's probes, which all start with the same bitboards.
template <typename Probe, typename... Rest>
unsigned CallWithBoard(Probe probe, const Position& position, Rest... rest) {
  return probe(position.pieces(kWhite), position.pieces(kBlack),
               position.pieces(kKing), position.pieces(kQueen),
               position.pieces(kRook), position.pieces(kBishop),
               position.pieces(kKnight), position.pieces(kPawn), rest...);
}

unsigned EnPassantOrZero(const Position& position) {
  return position.en_passant() == kNoSquare ? 0 : position.en_passant();
}

bool IsResultFor(Move move, unsigned result) {
  // Fathom counts promotions from the queen down.
  const unsigned promotion =
      move.kind() == Move::kPromotion ? kKing - move.promotion() : 0;
  return TB_GET_FROM(result) == move.from() && TB_GET_TO(result) == move.to() &&
         TB_GET_PROMOTES(result) == promotion;
}

int SignedDtz(unsigned result) {
  const int plies = static_cast<int>(TB_GET_DTZ(result));
  return TB_GET_WDL(result) < TB_DRAW ? -plies : plies;
}

// With no capture to try first, a probe goes straight to the pieces' own table.
Position QuietPositionOf(const std::vector<Piece>& pieces) {
  for (Random random(1);;) {
    Setup setup;
    for (const Piece piece : pieces) setup.board[random.Below(64)] = piece;
    const absl::StatusOr<Position> position = Position::FromSetup(setup);
    if (position.ok() && Count(position->occupied()) == std::ssize(pieces) &&
        std::ranges::none_of(LegalMoves(*position), [&](Move move) {
          return position->IsCapture(move);
        })) {
      return *position;
    }
  }
}

class Syzygy final : public Tablebase {
 public:
  // Fathom opens a table at its first probe, and Debian's build takes no lock
  // for that. So each WDL table is probed now, before any threads can race.
  Syzygy(const Fathom& fathom, const std::vector<TableFile>& files)
      : fathom_(fathom) {
    std::set<std::string> names;
    for (const TableFile& file : files) {
      if (names.insert(absl::StrCat(BytesOf(file.pieces), file.is_wdl)).second)
        checksum_ += Crc32(BytesOf(file.pieces), file.is_wdl);
      if (!file.is_wdl) continue;
      max_pieces_ = std::max(max_pieces_, static_cast<int>(file.pieces.size()));
      ProbeWdl(QuietPositionOf(file.pieces));
    }
  }

  int max_pieces() const override { return max_pieces_; }
  uint32_t checksum() const override { return checksum_; }

  std::optional<Wdl> ProbeWdl(const Position& position) const override {
    if (!Covers(position)) return std::nullopt;
    const unsigned result = Guarded(position, [&] {
      return CallWithBoard(fathom_.probe_wdl, position,
                           EnPassantOrZero(position),
                           position.turn() == kWhite);
    });
    if (result > TB_WIN) return std::nullopt;
    if (result == TB_WIN) return Wdl::kWin;
    return result == TB_LOSS ? Wdl::kLoss : Wdl::kDraw;
  }

  std::vector<MoveDistance> ProbeDtz(const Position& position) const override {
    if (!Covers(position)) return {};
    std::array<unsigned, TB_MAX_MOVES> results = {};
    const std::lock_guard lock(dtz_mutex_);
    const unsigned best = Guarded(position, [&] {
      return CallWithBoard(fathom_.probe_root, position, /*rule50=*/0U,
                           EnPassantOrZero(position), position.turn() == kWhite,
                           results.data());
    });
    if (best == TB_RESULT_FAILED) return {};
    std::vector<MoveDistance> distances;
    for (const Move move : LegalMoves(position)) {
      const auto found = std::ranges::find_if(
          results, [&](unsigned result) { return IsResultFor(move, result); });
      if (found == results.end()) return {};
      distances.push_back({move, SignedDtz(*found)});
    }
    return distances;
  }

  absl::Status status() const override {
    const std::lock_guard lock(status_mutex_);
    return status_;
  }

 private:
  bool Covers(const Position& position) const {
    return Count(position.occupied()) <= max_pieces_ &&
           !position.castling_rooks() && !damaged_;
  }

  // Only the headers of tables are checked in advance, and Fathom trusts the
  // rest.
  unsigned Guarded(const Position& position,
                   absl::FunctionRef<unsigned()> probe) const {
    unsigned result = 0;
    if (guard_.Survives([&] { result = probe(); })) return result;
    damaged_ = true;
    const std::lock_guard lock(status_mutex_);
    status_.Update(absl::DataLossError(absl::StrCat(
        "a Syzygy table that ", ToFen(position), " needs is damaged")));
    return TB_RESULT_FAILED;
  }

  const Fathom fathom_;
  const CrashGuard guard_;
  int max_pieces_ = 0;
  uint32_t checksum_ = 0;
  mutable std::mutex dtz_mutex_;  // Fathom's root probe is not thread safe.
  mutable std::atomic<bool> damaged_ = false;
  mutable std::mutex status_mutex_;
  mutable absl::Status status_;
};

}  // namespace

absl::StatusOr<std::shared_ptr<const Tablebase>> OpenSyzygy(
    absl::string_view folders) {
  ASSIGN_OR_RETURN(const std::vector<TableFile> files, FindTableFiles(folders));
  for (const TableFile& file : files) RETURN_IF_ERROR(CheckTableFile(file));
  ASSIGN_OR_RETURN(const Fathom fathom, LoadFathom());
  if (!fathom.init(std::string(folders).c_str()))
    return absl::InternalError("the Fathom library did not start");
  return std::make_shared<Syzygy>(fathom, files);
}

}  // namespace basil
