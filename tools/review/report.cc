#include "tools/review/report.h"

#include <utility>

#include "engine/base/status_macros.h"
#include "engine/pgn/writer.h"
#include "tools/review/annotation.h"
#include "tools/review/page/viewer.h"
#include "tools/review/page_data.h"

namespace basil {

Report::Report(AtomicFile pgn, AtomicFile epd, AtomicFile page)
    : pgn_(std::move(pgn)), epd_(std::move(epd)), page_(std::move(page)) {}

absl::StatusOr<Report> Report::Create(const std::string& folder) {
  RETURN_IF_ERROR(CreateFolder(folder));
  ASSIGN_OR_RETURN(AtomicFile pgn, AtomicFile::Create(folder + kPgnName));
  ASSIGN_OR_RETURN(AtomicFile epd, AtomicFile::Create(folder + kEpdName));
  ASSIGN_OR_RETURN(AtomicFile page, AtomicFile::Create(folder + kPageName));
  RETURN_IF_ERROR(page.Write(ViewerHtml()));
  return Report(std::move(pgn), std::move(epd), std::move(page));
}

absl::Status Report::Add(const GameReview& review) {
  RETURN_IF_ERROR(pgn_.Write(ToPgn(Annotated(review))));
  RETURN_IF_ERROR(epd_.Write(BlundersAsEpd(review)));
  return page_.Write(GameBlocks(review));
}

absl::Status Report::AddSkipped(absl::string_view message) {
  return page_.Write(SkippedGameBlock(message));
}

absl::Status Report::Commit(const Tally& tally, absl::string_view title,
                            absl::string_view method) {
  RETURN_IF_ERROR(page_.Write(SummaryBlock(tally, title, method)));
  RETURN_IF_ERROR(pgn_.Commit());
  RETURN_IF_ERROR(epd_.Commit());
  return page_.Commit();
}

}  // namespace basil
