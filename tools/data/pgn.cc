#include "tools/data/pgn.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "datagen/foreign/reported_score.h"
#include "datagen/format/reader.h"
#include "datagen/format/record.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/score_comment.h"
#include "engine/pgn/writer.h"
#include "engine/run/progress.h"
#include "engine/version.h"
#include "tools/data/scan.h"

namespace basil {
namespace {

absl::StatusOr<StoredGame> FromPgn(const PgnGame& pgn,
                                   const GameScores& scores) {
  if (pgn.main_line.moves.size() > kMaxStoredPlies) {
    return absl::InvalidArgumentError(
        absl::StrCat("longer than ", kMaxStoredPlies, " plies"));
  }
  StoredGame stored = {.start = pgn.start, .result = pgn.result};
  Game game(pgn.start);
  for (const PgnMove& entry : pgn.main_line.moves) {
    if (!entry.move) {
      return absl::InvalidArgumentError("a null move cannot be stored");
    }
    StoredPly ply = {game.position(), entry.move, std::nullopt};
    if (const auto& score = scores.for_white[stored.plies.size()])
      ply.white_score = ToStored(*score, ply.position.turn());
    stored.plies.push_back(ply);
    game.Play(entry.move);
  }
  if (const std::optional<Outcome> outcome = game.outcome();
      outcome && outcome->result == pgn.result) {
    stored.ending = StoredEnding(outcome->ending);
  }
  return stored;
}

// Of the game that `reader` has just returned.
absl::StatusOr<StoredGame> Convert(
    const absl::StatusOr<PgnGame>& pgn, const PgnReader& reader,
    const std::function<void(const std::string&)>& warn) {
  RETURN_IF_ERROR(pgn.status());
  const GameScores scores = ScoresOf(*pgn);
  absl::StatusOr<StoredGame> game = FromPgn(*pgn, scores);
  if (!game.ok())
    return absl::InvalidArgumentError(reader.Located(game.status().message()));
  if (!reader.warning().empty()) warn(reader.warning());
  if (scores.side_unknown) {
    warn(
        reader.Located("its scores may be White's or the mover's, so those of "
                       "Black's moves are left out"));
  }
  game->number = reader.game_number() - 1;
  return game;
}

struct ImportTotals {
  void Add(const StoredGame& game) {
    ++games;
    positions += game.plies.size();
    for (const StoredPly& ply : game.plies) {
      scored += ply.white_score.has_value();
    }
  }
  std::string ToString() const {
    return absl::StrCat(games, " games, ", positions, " positions, ", scored,
                        " with a score; ", skipped, " games skipped");
  }

  uint64_t games = 0;
  uint64_t positions = 0;
  uint64_t scored = 0;
  uint64_t skipped = 0;
};

// Games of self-play took hours, and have no other copy.
bool IsImportedGames(absl::string_view head) {
  RecordReader reader(ByteStream::FromBytes(head, ""));
  return reader.Next(StopAtDamage).value_or(false) &&
         !reader.record().header().source().empty();
}

absl::Status ImportFile(const std::string& path, const PgnDialect& dialect,
                        AtomicFile& file, ImportTotals& totals,
                        std::ostream& log) {
  data::Header header;
  header.set_format_version(kDataFormatVersion);
  header.set_engine(absl::StrCat("Basil ", kVersion));
  header.set_source(path.substr(path.rfind('/') + 1));
  RETURN_IF_ERROR(file.Write(RecordBytes(header)));

  ASSIGN_OR_RETURN(PgnReader reader, PgnReader::Open(path, dialect));
  Progress progress;
  const auto warn = [&](const std::string& warning) {
    progress.Clear();
    log << "Warning: " << warning << "\n";
  };
  while (const std::optional<absl::StatusOr<PgnGame>> pgn = reader.Next()) {
    RETURN_IF_ERROR(CheckInterrupt());
    if (const auto game = Convert(*pgn, reader, warn); game.ok()) {
      RETURN_IF_ERROR(file.Write(RecordBytes(*game)));
      totals.Add(*game);
    } else {
      progress.Clear();
      log << "Skipped " << game.status().message() << "\n";
      ++totals.skipped;
    }
    if (progress.Due()) progress.Show(totals.ToString());
  }
  return reader.status();
}

}  // namespace

std::string ToPgnText(const StoredGame& game) {
  PgnGame pgn;
  pgn.start = game.start;
  pgn.result = game.result;
  pgn.SetTag("Round", absl::StrCat(game.number + 1));
  if (game.ending == data::ADJUDICATED_WIN ||
      game.ending == data::ADJUDICATED_DRAW || game.ending == data::TABLEBASE) {
    pgn.SetTag("Termination", "adjudication");
  }
  for (const auto& [position, move, white_score] : game.plies) {
    PgnMove& entry = pgn.main_line.moves.emplace_back();
    entry.move = move;
    if (!white_score) continue;
    const ReportedScore score = ToReported(*white_score);
    entry.comments = {
        SearchComment(position.turn() == kWhite ? score : -score, /*depth=*/0)};
  }
  return ToPgn(pgn);
}

bool IsExportedPgn(absl::string_view head) {
  const std::string blank = ToPgn({});
  return absl::StartsWith(head, blank.substr(0, blank.find("[Round "))) &&
         absl::StrContains(head, "[White \"?\"]\n[Black \"?\"]\n");
}

absl::Status ImportPgn(const std::vector<std::string>& paths,
                       const std::string& out, std::ostream& log,
                       const PgnDialect& dialect, bool force) {
  ASSIGN_OR_RETURN(const auto files, ListFiles(paths, {".pgn"}));
  const OverwritePolicy policy = {files, force};
  RETURN_IF_ERROR(policy.Check(out, IsImportedGames));
  ASSIGN_OR_RETURN(AtomicFile file, AtomicFile::Create(out));
  ImportTotals totals;
  for (const std::string& path : files) {
    RETURN_IF_ERROR(ImportFile(path, dialect, file, totals, log));
  }
  if (totals.games == 0) {
    return absl::InvalidArgumentError("no game could be imported");
  }
  RETURN_IF_ERROR(file.Commit());
  log << out << ": " << totals.ToString() << "\n";
  return absl::OkStatus();
}

}  // namespace basil
