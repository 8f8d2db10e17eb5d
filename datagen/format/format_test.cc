#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "datagen/format/positions.h"
#include "datagen/format/reader.h"
#include "datagen/format/record.h"
#include "datagen/format/testing.h"
#include "engine/io/appender.h"
#include "engine/io/testing.h"
#include "engine/notation/move_text.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Reading {
  std::vector<StoredGame> games;
  std::vector<DataFault> faults;
  absl::Status status;
};

// Skips every fault.
Reading Read(const std::string& bytes) {
  // Not ScratchFile, which would wait for the disk thousands of times.
  const std::string path = ScratchPath("games.pb");
  std::filesystem::remove(path);
  BASIL_CHECK(Appender::Open(path)->Append(bytes).ok());
  Reading reading;
  const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
    reading.games.push_back(game);
    return absl::OkStatus();
  };
  const auto on_fault = [&](const DataFault& fault) {
    reading.faults.push_back(fault);
    return absl::OkStatus();
  };
  reading.status =
      ReadGames({path}, {.on_game = on_game, .on_fault = on_fault});
  return reading;
}

// Where the header and each game start, then the size of the file.
std::vector<size_t> Boundaries(const std::vector<StoredGame>& games) {
  std::vector<size_t> offsets = {0, GameFileBytes({}).size()};
  for (const StoredGame& game : games) {
    offsets.push_back(offsets.back() + RecordBytes(game).size());
  }
  return offsets;
}

int RecordAt(const std::vector<size_t>& boundaries, size_t offset) {
  return std::ranges::upper_bound(boundaries, offset) - boundaries.begin() - 1;
}

data::Game MessageOf(const StoredGame& game) {
  data::GameFile file;
  BASIL_CHECK(file.ParseFromString(RecordBytes(game)));
  return file.records(0).game();
}

TEST(Format, ChecksumIsTheStandardCrc32) {
  EXPECT_EQ(Crc32("123456789"), 0xcbf43926);
}

TEST(Format, RoundTripsGames) {
  std::vector<StoredGame> games = RandomGames(300, 300);
  games[0].result.reset();
  games[1].plies[0].white_score.reset();
  games[1].plies[5].white_score.reset();
  games[2].plies[0].white_score = -kStoredMateScore;
  games[2].plies[1].white_score = kStoredMateScore;
  games[3].plies.clear();
  const Reading reading = Read(GameFileBytes(games));
  EXPECT_TRUE(reading.games == games);
  EXPECT_TRUE(reading.faults.empty());
}

TEST(Format, EncodesMovesAndScoresAsDocumented) {
  const StoredGame game =
      ScoredGame(Fen("4k3/1P1p4/8/4P3/8/8/8/4K2R w K - 0 1"),
                 "O-O d5 exd6 Kd7 b8=N+", {10, 25, -5}, Result::kWhiteWins);
  const data::Game message = MessageOf(game);
  EXPECT_THAT(message.moves(),
              ElementsAre(4 + 64 * 7, 51 + 64 * 35, 36 + 64 * 43, 60 + 64 * 51,
                          49 + 64 * 57 + 4096));
  EXPECT_THAT(message.score_changes(), ElementsAre(10, 15, -30, 0, 0));
  EXPECT_THAT(message.unscored_moves(), ElementsAre(3, 4));
  EXPECT_EQ(message.result(), data::WHITE_WINS);
  EXPECT_TRUE(Read(GameFileBytes({game})).games == std::vector{game});
}

TEST(Format, JoinedFilesAreOneMessage) {
  const std::string bytes = GameFileBytes(RandomGames(3, 40));
  data::GameFile file;
  ASSERT_TRUE(file.ParseFromString(bytes + bytes));
  EXPECT_EQ(file.records_size(), 8);
  EXPECT_EQ(file.SerializeAsString(), bytes + bytes);
  EXPECT_EQ(Read(bytes + bytes).games.size(), 6);
}

TEST(Faults, AnyFlippedBitIsDamageAndCostsOneRecord) {
  const std::vector<StoredGame> games = RandomGames(3, 14);
  const std::vector<size_t> boundaries = Boundaries(games);
  const std::string sound = GameFileBytes(games);
  for (size_t bit = 0; bit < 8 * sound.size(); ++bit) {
    std::string bytes = sound;
    bytes[bit / 8] ^= 1 << bit % 8;
    const int hit = RecordAt(boundaries, bit / 8);
    std::vector<StoredGame> others = games;
    if (hit > 0) others.erase(others.begin() + hit - 1);

    const Reading reading = Read(bytes);
    ASSERT_TRUE(reading.games == others) << bit;
    ASSERT_EQ(reading.faults.size(), 1) << bit;
    ASSERT_FALSE(reading.faults[0].cut_off) << bit;
    ASSERT_EQ(reading.faults[0].offset, boundaries[hit]) << bit;
  }
}

TEST(Faults, AnyCutInsideARecordIsACutOffTail) {
  const std::vector<StoredGame> games = RandomGames(3, 14);
  const std::vector<size_t> boundaries = Boundaries(games);
  const std::string sound = GameFileBytes(games);
  for (size_t size = 0; size <= sound.size(); ++size) {
    const int hit = RecordAt(boundaries, size);
    const Reading reading = Read(sound.substr(0, size));
    ASSERT_TRUE(
        reading.games ==
        std::vector(games.begin(), games.begin() + std::max(hit - 1, 0)));
    ASSERT_EQ(reading.faults.size(), size != boundaries[hit]) << size;
    for (const DataFault& fault : reading.faults) {
      ASSERT_TRUE(fault.cut_off) << size;
      ASSERT_EQ(fault.offset, boundaries[hit]) << size;
    }
  }
}

TEST(Faults, ACutBeforeAnotherFileIsDamage) {
  const std::string cut = GameFileBytes(RandomGames(1, 200)).substr(0, 60);
  const Reading reading = Read(cut + GameFileBytes(RandomGames(1, 2)));
  EXPECT_EQ(reading.games.size(), 1);
  ASSERT_EQ(reading.faults.size(), 1);
  EXPECT_FALSE(reading.faults[0].cut_off);
}

TEST(Faults, AGoodChecksumDoesNotExcuseABadGame) {
  const auto cause = [](auto spoil) {
    data::Record record;
    *record.mutable_game() = MessageOf(RandomGames(1, 4)[0]);
    spoil(*record.mutable_game());
    const Reading reading = Read(GameFileBytes({}) + RecordBytes(record));
    EXPECT_TRUE(reading.games.empty());
    return reading.faults.at(0).cause;
  };
  EXPECT_THAT(cause([](auto& game) { game.set_moves(2, 0); }),
              HasSubstr("illegal move at ply 2"));
  EXPECT_THAT(cause([](auto& game) { game.add_moves(0); }),
              HasSubstr("differ in number"));
  EXPECT_THAT(cause([](auto& game) { game.set_score_changes(0, 40000); }),
              HasSubstr("out of range"));
  EXPECT_THAT(cause([](auto& game) { game.add_unscored_moves(4); }),
              HasSubstr("past the end"));
  EXPECT_THAT(
      cause([](auto& game) { game.set_start_fen("8/8/8/8/8/8/8/8 w"); }),
      HasSubstr("no king"));
}

TEST(Faults, NamesWhatIsNotAGamesFile) {
  EXPECT_THAT(Read("1. e4 e5\n2. Nf3\n").faults.at(0).cause,
              HasSubstr("not a file of games"));
  EXPECT_THAT(Read(RecordBytes(RandomGames(1, 4)[0])).faults.at(0).cause,
              HasSubstr("header is missing"));
}

// The expected values are those of the Python reader in docs/data-format.md.
TEST(Versions, OpensVersion1) {
  const std::vector<StoredGame> games = GamesIn("testdata/games-v1.pb");
  ASSERT_EQ(games.size(), 4);
  int positions = 0;
  int score_sum = 0;
  for (const StoredGame& game : games) {
    positions += std::ssize(game.plies);
    for (const StoredPly& ply : game.plies) score_sum += *ply.white_score;
  }
  EXPECT_EQ(positions, 557);
  EXPECT_EQ(score_sum, 294736);
  EXPECT_EQ(games[0].result, Result::kWhiteWins);
  EXPECT_EQ(games[0].ending, data::ADJUDICATED_WIN);
  EXPECT_EQ(games[3].ending, StoredEnding(games[3].FinalOutcome()->ending));
  EXPECT_EQ(ToFen(games[3].plies.back().position),
            "6k1/5p2/2Rp4/1P6/5b1n/2P1r3/P3K3/3R4 w - - 9 43");
}

TEST(Versions, RefusesANewerOneByName) {
  data::Header header;
  header.set_format_version(kDataFormatVersion + 1);
  const Reading reading =
      Read(RecordBytes(header) + RecordBytes(RandomGames(1, 4)[0]));
  EXPECT_TRUE(reading.games.empty());
  EXPECT_THAT(reading.status.ToString(), HasSubstr("format version 2"));
}

TEST(Versions, PassesOverUnknownKindsOfRecord) {
  data::Record later;
  ASSERT_TRUE(later.ParseFromString("\x7a\x02hi"));  // Field 15.
  const Reading reading = Read(GameFileBytes({}) + RecordBytes(later) +
                               RecordBytes(RandomGames(1, 4)[0]));
  EXPECT_EQ(reading.games.size(), 1);
  EXPECT_TRUE(reading.faults.empty());
}

TEST(ListFiles, WalksFoldersInOrderAndListsAFileOnce) {
  const std::string folder = ScratchPath("folder");
  std::filesystem::create_directories(folder + "/sub");
  EXPECT_FALSE(ListFiles({folder}).ok());
  for (const char* name : {"/sub/c.pb", "/b.pb", "/a.pb", "/notes.txt"}) {
    ASSERT_TRUE(WriteFile(folder + name, "").ok());
  }
  EXPECT_THAT(
      *ListFiles({folder, folder + "/./a.pb"}),
      ElementsAre(folder + "/a.pb", folder + "/b.pb", folder + "/sub/c.pb"));
  EXPECT_FALSE(ListFiles({folder + "/missing"}).ok());
}

TEST(Appender, AdmitsOneWriterAtATime) {
  const std::string path = ScratchPath("locked.pb");
  {
    absl::StatusOr<Appender> first = Appender::Open(path);
    ASSERT_TRUE(first->Append("abc").ok());
    EXPECT_THAT(Appender::Open(path).status().ToString(),
                HasSubstr("another process"));
  }
  EXPECT_EQ(Appender::Open(path)->size(), 3);
}

std::vector<std::string> KeptMoves(const StoredGame& game,
                                   const PositionFilter& filter) {
  std::vector<std::string> moves;
  const auto visit = [&](const TrainingGame& kept) {
    for (const TrainingPosition& each : kept.positions) {
      moves.push_back(ToSan(each.position, each.best_move));
    }
    return absl::OkStatus();
  };
  const std::string path = ScratchFile("game.pb", GameFileBytes({game}));
  EXPECT_TRUE(ReadTrainingGames({path}, filter, visit).ok());
  return moves;
}

TEST(Filter, KeepsWhatItIsAskedFor) {
  StoredGame game =
      ScoredGame(Fen("4k3/1P1p4/8/4P3/8/8/8/4K2R w K - 0 1"),
                 "O-O d5 exd6 Kd7 b8=N+ Kxd6 Rd1+ Kc7 Rd8 Kb7 Kf2",
                 {10, -300, 0, 0, 0, 0, 0, 0, 10000, 0}, Result::kDraw);
  EXPECT_THAT(KeptMoves(game, {}),
              ElementsAre("O-O", "d5", "Kd7", "Rd1+", "Kb7"));
  EXPECT_EQ(KeptMoves(game, {.quiet_only = false}).size(), 10);
  EXPECT_THAT(KeptMoves(game, {.max_score = 299, .max_ply = 3}),
              ElementsAre("O-O", "Kd7"));
  EXPECT_THAT(KeptMoves(game, {.min_ply = 1, .min_pieces = 6}),
              ElementsAre("d5"));
  EXPECT_THAT(KeptMoves(game, {.max_pieces = 4}), ElementsAre("Rd1+", "Kb7"));
  game.result.reset();
  EXPECT_TRUE(KeptMoves(game, {}).empty());
}

TEST(Filter, HoldsOutTheSameGamesInAnyOrder) {
  const auto held_out = [](const std::vector<StoredGame>& games) {
    std::set<uint64_t> hashes;
    const auto visit = [&](const TrainingGame& game) {
      if (game.HeldOut(0.2)) hashes.insert(game.hash);
      return absl::OkStatus();
    };
    const std::string path = ScratchFile("games.pb", GameFileBytes(games));
    EXPECT_TRUE(ReadTrainingGames({path}, {}, visit).ok());
    return hashes;
  };
  const std::vector<StoredGame> games = RandomGames(1000, 10);
  EXPECT_NEAR(held_out(games).size(), 200, 40);
  EXPECT_EQ(held_out(games), held_out({games.rbegin(), games.rend()}));
}

}  // namespace
}  // namespace basil
