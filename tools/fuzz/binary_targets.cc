// A fuzzer cannot guess a checksum, so these also mend it and try again.

#include <array>
#include <cstdio>
#include <string>

#include "absl/strings/str_cat.h"
#include "datagen/foreign/read_data.h"
#include "datagen/format/record.h"
#include "engine/base/check.h"
#include "engine/board/movegen.h"
#include "engine/book/book.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "tools/fuzz/targets.h"

namespace basil {
namespace {

void ReadAsGames(absl::string_view bytes,
                 DataFormat::Kind kind = DataFormat::kBasil) {
  const File file(std::tmpfile());
  std::fwrite(bytes.data(), 1, bytes.size(), file.get());
  std::fflush(file.get());
  const auto check = [](const StoredGame& game, const RecordPlace&) {
    for (const StoredPly& ply : game.plies) {
      BASIL_CHECK(!ply.move || IsLegal(ply.position, ply.move));
    }
    return absl::OkStatus();
  };
  ReadData({absl::StrCat("/dev/fd/", fileno(file.get()))}, {kind},
           {.on_game = check,
            .on_fault = [](const DataFault&) { return absl::OkStatus(); }})
      .IgnoreError();
}

}  // namespace

void FuzzBook(absl::string_view input) {
  const absl::StatusOr<Book> book = Book::FromBytes(std::string(input));
  if (!book.ok()) return;
  for (const BookChoice choice : {BookChoice::kWeighted, BookChoice::kBest}) {
    Random random(1);
    Game game;
    while (const std::optional<Move> move =
               book->Choose(game, choice, random)) {
      BASIL_CHECK(IsLegal(game.position(), *move));
      game.Play(*move);
    }
  }
}

void FuzzData(absl::string_view input) {
  ReadAsGames(input);
  data::GameFile file;
  if (!file.ParseFromString(std::string(input))) return;
  std::string mended;
  for (data::Record record : file.records()) {
    record.clear_length_checksum();
    record.clear_checksum();
    mended += RecordBytes(record);
  }
  ReadAsGames(mended);
}

void FuzzForeign(absl::string_view input) {
  using enum DataFormat::Kind;
  for (const DataFormat::Kind kind : {kViri, kBinpack, kText, kBullet, kPlain})
    ReadAsGames(input, kind);
}

void FuzzNetwork(absl::string_view input) {
  ParseNetwork(input).IgnoreError();
  // The checksum is the last field: a tag and four bytes.
  const absl::string_view body = input.substr(0, input.size() - 5);
  absl::StatusOr<Network> network = ParseNetwork(
      absl::StrCat(body, "\x7d", BytesOf(std::array{Crc32(body)})));
  if (!network.ok()) return;
  const NnueModel model(*std::move(network));
  BASIL_CHECK(model.NewEvaluator()->Evaluate(Position::Start()) ==
              model.Explain(Position::Start()).white_score);
}

}  // namespace basil
