#include "tools/review/report.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/pgn/writer.h"
#include "tools/review/annotation.h"
#include "tools/review/page/viewer.h"
#include "tools/review/page_data.h"

namespace basil {
namespace {

absl::Status PrepareFolder(const std::string& folder,
                           const OverwritePolicy& policy) {
  RETURN_IF_ERROR(CreateFolder(folder));
  const std::string page = folder + Report::kPageName;
  const OwnOutputTest is_page = Containing("\n<title>Game review</title>\n");
  RETURN_IF_ERROR(policy.Check(page, is_page));
  // The page vouches for the PGN beside it, which may start with long tags.
  const bool reviewed = is_page(FileHead(page));
  RETURN_IF_ERROR(
      policy.Check(folder + Report::kPgnName,
                   reviewed ? OfKind(FileKind::kPgn) : Containing("{[%eval ")));
  return policy.Check(folder + Report::kEpdName, Containing("; id \"game "));
}

}  // namespace

Report::Report(std::string folder, OverwritePolicy policy, AtomicFile pgn,
               AtomicFile epd, AtomicFile page)
    : folder_(std::move(folder)),
      policy_(std::move(policy)),
      pgn_(std::move(pgn)),
      epd_(std::move(epd)),
      page_(std::move(page)) {}

absl::StatusOr<Report> Report::Create(const std::string& folder,
                                      const OverwritePolicy& policy) {
  RETURN_IF_ERROR(PrepareFolder(folder, policy));
  ASSIGN_OR_RETURN(AtomicFile pgn, AtomicFile::Create(folder + kPgnName));
  ASSIGN_OR_RETURN(AtomicFile epd, AtomicFile::Create(folder + kEpdName));
  ASSIGN_OR_RETURN(AtomicFile page, AtomicFile::Create(folder + kPageName));
  RETURN_IF_ERROR(page.Write(ViewerHtml()));
  return Report(folder, policy, std::move(pgn), std::move(epd),
                std::move(page));
}

absl::Status Report::Add(const GameReview& review) {
  RETURN_IF_ERROR(pgn_.Write(ToPgn(Annotated(review))));
  RETURN_IF_ERROR(epd_.Write(BlundersAsEpd(review)));
  return page_.Write(GameBlocks(review));
}

absl::Status Report::AddSkipped(absl::string_view message) {
  return page_.Write(SkippedGameBlock(message));
}

absl::Status Report::KeepEarlierReview() {
  if (FileHead(folder_ + kPageName).empty()) return absl::OkStatus();
  absl::StrAppend(&folder_, "/", kInterruptedFolder);
  return PrepareFolder(folder_, policy_);
}

absl::Status Report::Commit(const Tally& tally, absl::string_view title,
                            absl::string_view method) {
  RETURN_IF_ERROR(page_.Write(SummaryBlock(tally, title, method)));
  RETURN_IF_ERROR(pgn_.CommitAs(folder_ + kPgnName));
  RETURN_IF_ERROR(epd_.CommitAs(folder_ + kEpdName));
  return page_.CommitAs(folder_ + kPageName);
}

}  // namespace basil
