#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/escaping.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "datagen/format/positions.pb.h"
#include "datagen/format/testing.h"
#include "engine/base/random.h"
#include "engine/board/movegen.h"
#include "engine/io/appender.h"
#include "engine/io/shuffler.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/data/duplicates.h"
#include "tools/data/export.h"
#include "tools/data/pgn.h"
#include "tools/data/stats.h"
#include "tools/data/verify.h"

namespace basil {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

std::string Hex(absl::string_view text) {
  return absl::HexStringToBytes(absl::StrReplaceAll(text, {{" ", ""}}));
}

std::string BytesOf(const std::string& path) {
  return *ReadFile(path, 1 << 24);
}

std::string FileOfGames(const std::vector<StoredGame>& games) {
  return ScratchFile("games.pb", GameFileBytes(games));
}

// The output, or the error.
std::string Export(const DataSource& source, ExportOptions options) {
  options.out = ScratchPath("exported");
  std::ostringstream log;
  const absl::Status status = ExportGames(source, options, log);
  return status.ok() ? BytesOf(options.out) : status.ToString();
}

std::string Export(const std::string& format, const StoredGame& game) {
  return Export({{FileOfGames({game})}}, {.format = format});
}

StoredGame KingsPawn(int score) {
  return ScoredGame(Position::Start(), "e4", {score}, Result::kDraw);
}

StoredGame BlackToMove() {
  return ScoredGame(Fen("8/8/2k5/8/8/8/4P3/6K1 b - - 0 1"), "Kd5", {150},
                    Result::kWhiteWins);
}

// The expected bytes are worked out from the layout.
TEST(Export, Binpack) {
  const StoredGame game = ScoredGame(Fen("8/8/2k5/8/8/8/4P3/6K1 b - - 3 2"),
                                     "Kd5 e4+", {100, 125}, Result::kWhiteWins);
  EXPECT_EQ(Export("binpack", game),
            "BINP" + Hex("24 00 00 00"
                         "00 00 04 00 00 00 10 40"  // g1, e2 and c6
                         "0a 0f 00 00 00 00 00 00 00 00 00 00 00 00 00 00"
                         "2a 8c"  // 00 101010 100011 00
                         "01 9f"  // -208
                         "40 03"  // A loss, at ply 3
                         "00 03 00 01"
                         "f0 60"));  // 1 1, then 52 as 11000 00110
}

TEST(Export, BinpackComesBackAsItWas) {
  std::vector<StoredGame> games;
  Random random(7);
  for (int number = 0; number < 60; ++number) {
    StoredGame& stored = games.emplace_back();
    stored.number = number;
    stored.result = static_cast<Result>(number % 3);
    for (Game game(stored.start); !game.outcome();) {
      const MoveList moves = LegalMoves(game.position());
      const auto special = std::ranges::find_if(
          moves, [](Move move) { return move.kind() >= Move::kEnPassant; });
      const Move move =
          special != moves.end() ? *special : moves[random.Below(moves.size())];
      stored.plies.push_back({game.position(), move,
                              static_cast<int16_t>(random.Below(8001) - 4000)});
      game.Play(move);
    }
  }
  const std::string path = FileOfGames(games);
  const std::string packed = Export({{path}}, {.format = "binpack"});
  const auto as_plain = [](const std::string& file) {
    return Export({{file}}, {.format = "plain", .quiet_only = false});
  };
  EXPECT_EQ(as_plain(ScratchFile("a.binpack", packed)), as_plain(path));

  const std::string cut =
      as_plain(ScratchFile("cut.binpack", packed.substr(0, 5000)));
  EXPECT_GT(cut.size(), 10'000);
  EXPECT_TRUE(as_plain(path).starts_with(cut));
  std::string damaged = packed;
  damaged[8 + 24] = damaged[8 + 25] = 1;
  EXPECT_THAT(as_plain(ScratchFile("bad.binpack", damaged)),
              HasSubstr("offset 8: read as binpack, illegal move"));
}

TEST(Export, ConvertsPositionsWithoutMovesAndDropsRepeats) {
  const std::string line = "8/8/2k5/8/8/8/4P3/6K1 b - - 0 1 | 150 | 1.0\n";
  const DataSource text = {.paths = {ScratchFile("a.txt", line + line)},
                           .format = {DataFormat::kText}};
  for (const char* format : {"viri", "binpack", "plain"}) {
    const DataSource converted = {
        .paths = {ScratchFile(
            "b", Export(text, {.format = format, .unique = true}))},
        .format = *DataFormat::Named(format, "")};
    EXPECT_EQ(Export(converted, {.format = "text"}), line) << format;
  }
}

TEST(Export, AFilterSplitsAGame) {
  const DataSource source = {{FileOfGames({ScoredGame(
      Position::Start(), "e4 e5 Nf3", {10, 500, 30}, Result::kDraw)})}};
  // Twice a board, a move and the end.
  EXPECT_EQ(
      Export(source, {.format = "viri", .filter = {.max_score = 100}}).size(),
      2 * (32 + 4 + 4));
}

TEST(Export, Text) {
  EXPECT_EQ(Export("text", BlackToMove()),
            "8/8/2k5/8/8/8/4P3/6K1 b - - 0 1 | 150 | 1.0\n");
}

// The expected bytes are the bulletformat library's own.
TEST(Export, Bullet) {
  EXPECT_EQ(Export("bullet", KingsPawn(25)),
            Hex("ff ff 00 00 00 00 ff ff 13 42 25 31 00 00 00 00"
                "88 88 88 88 9b ca ad b9 19 00 01 04 04 00 00 00"));
  EXPECT_EQ(Export("bullet", BlackToMove()),
            Hex("00 00 04 00 00 00 10 40 85 0d 00 00 00 00 00 00"
                "00 00 00 00 00 00 00 00 6a ff 00 12 06 00 00 00"));
  EXPECT_EQ(Export("bullet", ScoredGame(Fen("8/8/2k5/8/8/8/8/6K1 b"), "Kd5",
                                        {0}, Result::kDraw)),
            "");
}

TEST(Export, Viri) {
  EXPECT_EQ(Export("viri", KingsPawn(10)),
            Hex("ff ff 00 00 00 00 ff ff 16 42 25 61 00 00 00 00"
                "88 88 88 88 9e ca ad e9 40 00 01 00 00 00 01 00"
                "0c 07 0a 00 00 00 00 00"));
  const StoredGame special =
      ScoredGame(Fen("4k3/8/8/8/3Pp3/8/1p6/4K2R b K d3 0 9"), "exd3 O-O b1=R",
                 {-1, 2, 3}, Result::kBlackWins);
  EXPECT_EQ(Export("viri", special).substr(24),
            Hex("93 00 09 00 00 00 00 00"
                "dc 44 ff ff c4 81 02 00 49 e0 03 00 00 00 00 00"));
}

TEST(Export, ViriSplitsAGameAtAMissingScore) {
  StoredGame game =
      ScoredGame(Position::Start(), "e4 e5 Nf3", {10, 0, 30}, Result::kDraw);
  game.plies[1].white_score.reset();
  EXPECT_EQ(Export("viri", game),
            Export("viri", KingsPawn(10)) +
                Export("viri", ScoredGame(game.plies[2].position, "Nf3", {30},
                                          Result::kDraw)));
}

TEST(Export, Plain) {
  EXPECT_EQ(Export("plain", BlackToMove()),
            "fen 8/8/2k5/8/8/8/4P3/6K1 b - - 0 1\nmove c6d5\nscore -312\n"
            "ply 1\nresult -1\ne\n");
}

TEST(Export, Positions) {
  data::PositionFile file;
  ASSERT_TRUE(file.ParseFromString(
      Export("positions", ScoredGame(Fen("r3k3/8/8/8/8/8/8/5K1R w Hq - 0 1"),
                                     "O-O O-O-O", {-7, 9}, Result::kDraw))));
  EXPECT_EQ(file.format_version(), 1);
  ASSERT_EQ(file.positions_size(), 2);
  EXPECT_EQ(file.positions(0).best_move(), "f1h1");
  EXPECT_EQ(file.positions(1).best_move(), "e8c8");
  EXPECT_EQ(file.positions(1).fen(), "r3k3/8/8/8/8/8/8/5RK1 b q - 1 1");
  EXPECT_EQ(file.positions(1).score(), 9);
  EXPECT_EQ(file.positions(1).result(), 0.5);
}

TEST(Export, ShufflesBySeed) {
  const DataSource source = {{FileOfGames(RandomGames(10, 30))}};
  const auto lines = [&](std::optional<uint64_t> seed) {
    return std::vector<std::string>(absl::StrSplit(
        Export(source, {.format = "text", .shuffle_seed = seed}), '\n'));
  };
  EXPECT_EQ(lines(1), lines(1));
  EXPECT_NE(lines(1), lines(2));
  EXPECT_TRUE(std::ranges::is_permutation(lines(1), lines(std::nullopt)));
}

TEST(Export, RefusesWhatItCannotDo) {
  const std::string path = FileOfGames({KingsPawn(0)});
  EXPECT_THAT(Export("marlin", KingsPawn(0)), HasSubstr("one of text,"));
  std::ostringstream log;
  EXPECT_THAT(
      ExportGames({{path}}, {.format = "text", .out = path}, log).ToString(),
      HasSubstr("also an input"));
}

// Two games, of which the second is spoilt.
std::string DamagedFile() {
  std::string bytes = GameFileBytes({BlackToMove(), KingsPawn(1)});
  bytes.back() ^= 1;
  return ScratchFile("damaged.pb", bytes);
}

TEST(Export, StopsAtDamageUnlessTold) {
  const std::string sound = Export("text", BlackToMove());
  const ExportOptions options = {.format = "text"};
  EXPECT_THAT(Export({{DamagedFile()}}, options),
              HasSubstr("damaged.pb: offset"));
  EXPECT_EQ(BytesOf(ScratchPath("exported")), sound);
  EXPECT_EQ(Export({{DamagedFile()}, /*skip_damage=*/true}, options), sound);
}

TEST(Shuffler, MixesEvenlyThroughPilesOfPiles) {
  constexpr int kCount = 4000;
  Shuffler shuffler(/*seed=*/1, /*memory_bytes=*/2600);
  for (int i = 0; i < kCount; ++i) {
    ASSERT_TRUE(shuffler.Add(std::to_string(i)).ok());
  }
  std::vector<int> order;
  const auto collect = [&](absl::string_view item) {
    order.push_back(std::stoi(std::string(item)));
    return absl::OkStatus();
  };
  ASSERT_TRUE(shuffler.Drain(collect).ok());
  ASSERT_EQ(order.size(), kCount);
  int rises = 0;
  int stayed_in_first_half = 0;
  for (int i = 1; i < kCount; ++i) {
    rises += order[i] > order[i - 1];
    stayed_in_first_half += i < kCount / 2 && order[i] < kCount / 2;
  }
  EXPECT_NEAR(rises, kCount / 2.0, 80);
  EXPECT_NEAR(stayed_in_first_half, kCount / 4.0, 80);
  std::ranges::sort(order);
  for (int i = 0; i < kCount; ++i) ASSERT_EQ(order[i], i);
}

TEST(Verify, ReportsEveryKindOfFault) {
  std::ostringstream out;
  EXPECT_TRUE(VerifyGames({FileOfGames(RandomGames(3, 9))}, out).ok());
  StoredGame false_mate = KingsPawn(0);
  false_mate.ending = data::CHECKMATE;
  const std::string cut = GameFileBytes({KingsPawn(0)}).substr(0, 40);
  for (const std::string& path :
       {FileOfGames({false_mate}), DamagedFile(), ScratchFile("cut.pb", cut)}) {
    EXPECT_FALSE(VerifyGames({path}, out).ok()) << path;
  }
  EXPECT_THAT(out.str(), ContainsRegex("not end as recorded.*damaged record.*"
                                       "cut.pb: offset 16: .* cut off"));
}

TEST(Repair, KeepsTheSoundGamesAndTheOriginal) {
  const std::string path = DamagedFile();
  const std::string original = BytesOf(path);
  std::ostringstream out;
  {
    const absl::StatusOr<Appender> writer = Appender::Open(path);
    EXPECT_FALSE(RepairGames({path}, out).ok());
  }
  ASSERT_TRUE(RepairGames({path}, out).ok());
  EXPECT_EQ(BytesOf(path), GameFileBytes({BlackToMove()}));
  EXPECT_EQ(BytesOf(path + ".damaged"), original);
}

TEST(Stats, CountsWhatIsThere) {
  const StoredGame capture = ScoredGame(Position::Start(), "e4 d5 exd5 Qxd5",
                                        {100, 99, -1101}, Result::kBlackWins);
  std::ostringstream log;
  const std::string report = *DescribeGames(
      {{FileOfGames({KingsPawn(0), KingsPawn(0), capture})}}, log);
  for (const char* row :
       {"Games +3\n  duplicates +1 ", "Positions +6\n  duplicates +2 ",
        "with a score +5 ", "quiet, with a result +4 ", "draw +2 ",
        "Black wins +1 ", "below -1100 +1 ", "-100 to 99 +3 ", "100 to 299 +1 ",
        "0 to 24 +3 ", "30 to 32 +6 "}) {
    EXPECT_THAT(report, ContainsRegex(row));
  }
}

TEST(Stats, EstimatesDuplicatesOnceMemoryIsFull) {
  DuplicateCounter counter(/*capacity=*/4000);
  for (const int count : {50'000, 20'000}) {
    Random random(1);
    for (int i = 0; i < count; ++i) counter.Add(random.Next());
  }
  EXPECT_FALSE(counter.exact());
  EXPECT_NEAR(counter.duplicates(), 20'000, 3000);
}

std::vector<StoredGame> Import(absl::string_view pgn, std::ostream& log) {
  const std::string out = ScratchPath("imported.pb");
  EXPECT_TRUE(ImportPgn({ScratchFile("games.pgn", pgn)}, out, log).ok());
  return GamesIn(out);
}

std::vector<std::optional<int>> ScoresOf(const StoredGame& game) {
  std::vector<std::optional<int>> scores;
  for (const StoredPly& ply : game.plies) scores.emplace_back(ply.white_score);
  return scores;
}

TEST(Import, GivesEachScoreToThePositionItJudges) {
  std::ostringstream log;
  const std::vector<StoredGame> games = Import(
      "[Result \"0-1\"]\n\n1. f3 {book} e5 {+0.50/9 0.1s} 2. g4 {-M2/9} "
      "Qh4# {+M1/9} 0-1\n\n"
      "[Result \"*\"]\n\n1. f3 {[%eval -0.4]} e5 2. g4 {[%eval #-1]} "
      "Qh4# {[%eval #0]} *\n",
      log);
  ASSERT_EQ(games.size(), 2);
  EXPECT_THAT(ScoresOf(games[0]),
              ElementsAre(std::nullopt, -50, -31998, -31999));
  EXPECT_EQ(games[0].ending, data::CHECKMATE);
  EXPECT_THAT(ScoresOf(games[1]),
              ElementsAre(std::nullopt, -40, std::nullopt, -31999));
  EXPECT_FALSE(games[1].result);
}

TEST(Import, NamesABadGameAndGoesOn) {
  std::ostringstream log;
  const std::vector<StoredGame> games = Import(
      "[Round \"1\"]\n\n1. e5 *\n\n[Round \"2\"]\n\n1. e4 -- *\n\n"
      "[Round \"3\"]\n\n1. d4 *\n",
      log);
  ASSERT_EQ(games.size(), 1);
  EXPECT_EQ(games[0].number, 2);
  EXPECT_THAT(log.str(), ContainsRegex("game 1: .*game 2: a null move"));
}

TEST(Import, ReadsBackWhatExportWrote) {
  std::vector<StoredGame> games = RandomGames(20, 40);
  games[0].plies[0].white_score = kStoredMateScore - 5;
  games[0].plies[1].white_score = kStoredMateScore - 4;
  games[0].plies[2].white_score.reset();
  std::ostringstream log;
  const std::vector<StoredGame> imported =
      Import(Export({{FileOfGames(games)}}, {.format = "pgn"}), log);
  ASSERT_EQ(imported.size(), games.size());
  for (size_t i = 0; i < games.size(); ++i) {
    EXPECT_TRUE(imported[i].plies == games[i].plies) << i;
    EXPECT_EQ(imported[i].result, games[i].result);
  }
}

TEST(ExportTest, EachFormatReadsBackWithTheSameLabels) {
  const std::string games =
      ScratchFile("games.pb", GameFileBytes(RandomGames(20, 200)));
  const auto movers_labels = [](const std::string& path,
                                const DataFormat& format) {
    std::vector<std::array<int, 3>> labels;
    const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
      for (const TrainingPosition& kept :
           KeptPositions(game, {.min_pieces = 3})) {
        const Color us = kept.position.turn();
        labels.push_back({Relative(us, kept.position.king(us)),
                          us == kWhite ? kept.white_score : -kept.white_score,
                          HalfPoints(kept.result, us)});
      }
      return absl::OkStatus();
    };
    EXPECT_EQ(ReadData({path}, format, {.on_game = on_game}), absl::OkStatus());
    return labels;
  };
  const auto wanted = movers_labels(games, {});
  ASSERT_GT(wanted.size(), 100);
  for (const char* name : {"text", "bullet", "viri"}) {
    std::ostringstream log;
    ASSERT_TRUE(ExportGames({{games}}, {name, ScratchPath(name)}, log).ok());
    EXPECT_EQ(movers_labels(ScratchPath(name), *DataFormat::Named(name, "")),
              wanted)
        << name;
  }
}

}  // namespace
}  // namespace basil
