// The engine's options, and what setting each one does.

#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/engine.h"
#include "engine/search/tuning.h"
#include "engine/skill/skill.h"
#include "engine/tablebase/syzygy.h"
#include "eval/models/models.h"

namespace basil {

void Engine::DeclareSearchOptions() {
  options_.AddSpin("Hash", hash_megabytes_, 1, Table::kMaxMegabytes,
                   [this](int megabytes) {
                     if (!searcher_.SetHashSize(megabytes)) {
                       return absl::ResourceExhaustedError(
                           absl::StrCat("cannot allocate ", megabytes, " MB"));
                     }
                     hash_megabytes_ = megabytes;
                     return absl::OkStatus();
                   });
  options_.AddButton("Clear Hash", [this] {
    NewGame();
    return absl::OkStatus();
  });
  options_.AddSpin("Threads", 1, 1, Searcher::kMaxThreads, [this](int count) {
    searcher_.SetThreads(count);
    if (searcher_.threads() < count) {
      on_message_(absl::StrCat("the system has no room for ", count,
                               " threads; using ", searcher_.threads()));
    }
    return absl::OkStatus();
  });
  options_.AddSpin("Move Overhead", static_cast<int>(overhead_.count()), 0,
                   60'000, Assign(overhead_));
  // It only tells the GUI that it may send `go ponder`.
  options_.AddCheck("Ponder", false, [](bool) { return absl::OkStatus(); });
  options_.AddSpin("MultiPV", lines_, 1, 256, Assign(lines_));
  options_.AddCheck("UCI_Chess960", false, [this](bool on) {
    variant_ = on ? Variant::kChess960 : Variant::kStandard;
    return absl::OkStatus();
  });
  // Options are set on the thread that searches, and so reach its values.
  for (int i = 0; const Tunable& tunable : Tunables()) {
    options_.AddSpin(tunable.name, tunable.initial, tunable.min, tunable.max,
                     [index = i++](int value) {
                       *Tunables()[index].value = value;
                       return absl::OkStatus();
                     });
  }
}

void Engine::DeclareEvaluatorOptions() {
  options_.AddCombo("Evaluator", kDefaultModel,
                    {kModelNames.begin(), kModelNames.end()},
                    [this](absl::string_view name) {
                      evaluator_option_ = std::string(name);
                      return SelectEvaluator(name);
                    });
  options_.AddString("EvalFile", [this](absl::string_view path) {
    if (path.empty()) {
      file_model_.reset();
      return SelectEvaluator(evaluator_option_);
    }
    ASSIGN_OR_RETURN(file_model_, LoadModel(path));
    on_message_("loaded " + file_model_->description());
    return SelectEvaluator(file_model_->name());
  });
}

absl::Status Engine::SelectEvaluator(absl::string_view name) {
  if (file_model_ && file_model_->name() == name) {
    model_ = file_model_;
  } else {
    ASSIGN_OR_RETURN(model_, LoadModel(name));
  }
  const int threads = searcher_.threads();
  searcher_.SetModel(model_);
  if (searcher_.threads() < threads) {
    on_message_(absl::StrCat("the system now has room for only ",
                             searcher_.threads(), " threads"));
  }
  announced_ = nullptr;
  return absl::OkStatus();
}

void Engine::DeclareBookOptions() {
  options_.AddCheck("OwnBook", use_book_, Assign(use_book_));
  options_.AddString("BookFile", [this](absl::string_view path) {
    if (path.empty()) {
      book_.reset();
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(book_, Book::Load(std::string(path)));
    on_message_(absl::StrCat("loaded ", book_->size(), " book moves"));
    return absl::OkStatus();
  });
  options_.AddCombo("BookChoice", "weighted", {"weighted", "best"},
                    [this](absl::string_view name) {
                      book_choice_ = name == "best" ? BookChoice::kBest
                                                    : BookChoice::kWeighted;
                      return absl::OkStatus();
                    });
  options_.AddCheck("UCI_AnalyseMode", analysing_, Assign(analysing_));
}

void Engine::DeclareTablebaseOptions() {
  options_.AddString("SyzygyPath", [this](absl::string_view folders) {
    std::shared_ptr<const Tablebase> tablebase;
    if (!folders.empty()) {
      ASSIGN_OR_RETURN(tablebase, OpenSyzygy(folders));
      on_message_(absl::StrCat("loaded Syzygy tables of up to ",
                               tablebase->max_pieces(), " pieces"));
    }
    searcher_.SetTablebase(std::move(tablebase));
    DropDamagedTablebase();
    return absl::OkStatus();
  });
  options_.AddSpin("SyzygyProbeLimit", tablebase_pieces_, 0,
                   kMaxTablebasePieces, Assign(tablebase_pieces_));
}

void Engine::DeclareStrengthOptions() {
  options_.AddCheck("UCI_ShowWDL", show_wdl_, Assign(show_wdl_));
  options_.AddCheck("UCI_LimitStrength", false, [this](bool on) {
    limit_strength_ = on;
    return PrepareWeakSearcher();
  });
  options_.AddSpin(
      "UCI_Elo", elo_, Skill::kLeastElo, Skill::kMostElo, [this](int elo) {
        elo_ = elo;
        if (!limit_strength_)
          on_message_("UCI_Elo has no effect until UCI_LimitStrength is true");
        return absl::OkStatus();
      });
  options_.AddSpin("Skill Level", Skill::kFullLevel, 0, Skill::kFullLevel,
                   [this](int level) {
                     level_elo_.reset();
                     if (level < Skill::kFullLevel)
                       level_elo_ = Skill::EloOfLevel(level);
                     return PrepareWeakSearcher();
                   });
}

absl::Status Engine::PrepareWeakSearcher() {
  weak_searcher_.reset();
  if (limit_strength_ || level_elo_)
    weak_searcher_.emplace(LoadModel("handcrafted").value(), 2);
  return absl::OkStatus();
}

}  // namespace basil
