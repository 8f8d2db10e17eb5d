#include "engine/uci/own_book.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace basil {

void OwnBook::DeclareOptions(Options& options, Output& output) {
  options.AddCheck("OwnBook", enabled_, Assign(enabled_));
  options.AddString("BookFile", [this, &output](absl::string_view path) {
    if (path.empty()) {
      book_.reset();
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(book_, Book::Load(std::string(path)));
    output.SendInfo(absl::StrCat("loaded ", book_->size(), " book moves"));
    return absl::OkStatus();
  });
  options.AddCombo("BookChoice", "weighted", {"weighted", "best"},
                   [this](absl::string_view name) {
                     choice_ = name == "best" ? BookChoice::kBest
                                              : BookChoice::kWeighted;
                     return absl::OkStatus();
                   });
  options.AddCheck("UCI_AnalyseMode", analysing_, Assign(analysing_));
}

std::optional<Move> OwnBook::Choose(const Game& game, const GoCommand& go,
                                    int lines) {
  const bool analysis = analysing_ || lines > 1 || go.IsEndless() ||
                        go.limits.mate || !go.search_moves.empty();
  if (!enabled_ || !book_ || analysis) return std::nullopt;
  return book_->Choose(game, choice_, random_);
}

}  // namespace basil
