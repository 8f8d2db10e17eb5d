#include "tools/data/scan.h"

#include <cstdint>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"

namespace basil {

absl::Status ScanGames(const std::vector<std::string>& paths,
                       const GameVisitor& visitor,
                       const std::optional<DataFormat>& format) {
  Progress progress;
  uint64_t games = 0;
  const auto on_game = [&](const StoredGame& game, const RecordPlace& place) {
    RETURN_IF_ERROR(CheckInterrupt());
    ++games;
    if (progress.Due()) {
      progress.Show(absl::StrCat(
          games, !format || format->holds_games() ? " games" : " positions",
          " read, now in ", place.path));
    }
    return visitor.on_game(game, place);
  };
  const auto on_fault = [&](const DataFault& fault) {
    progress.Clear();
    return visitor.on_fault(fault);
  };
  const GameVisitor watched = {visitor.on_header, on_game, on_fault};
  return format ? ReadData(paths, *format, watched) : ReadGames(paths, watched);
}

FaultHandler FaultPolicy(const DataSource& source, std::ostream& log) {
  return [skip_damage = source.skip_damage, &log](const DataFault& fault) {
    if (!fault.cut_off && !skip_damage) {
      return absl::DataLossError(
          absl::StrCat(fault.Message(), "; --skip_damage reads past it"));
    }
    log << "Skipped " << fault.Message() << "\n";
    return absl::OkStatus();
  };
}

}  // namespace basil
