#include "engine/uci/replies.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

// As Stockfish shows one, less the plies to the table.
constexpr int kShownTablebaseWin = 20'000;

std::string FormatScore(int score) {
  if (IsMate(score)) return absl::StrCat("score mate ", MovesToMate(score));
  if (IsWin(score)) score -= kTablebaseWin - kShownTablebaseWin;
  if (IsLoss(score)) score += kTablebaseWin - kShownTablebaseWin;
  return absl::StrCat("score cp ", score);
}

std::string FormatVerdict(const Line& line, const InfoStyle& style) {
  std::string text =
      FormatScore(style.chances.Normalize(line.score, style.material));
  if (!style.show_wdl) return text;
  const Chances chances =
      line.certain_draw ? kCertainDraw
                        : style.chances.Predict(line.score, style.material);
  const int64_t wins = std::lround(1000 * chances.win);
  const int64_t losses = std::lround(1000 * chances.loss);
  return absl::StrCat(text, " wdl ", wins, " ", 1000 - wins - losses, " ",
                      losses);
}

std::string FormatRow(const Explanation::Row& row) {
  const auto [white, black] = row.sides;
  std::string text = absl::StrFormat("%-9s %-23s %6d %6d   %6d %6d", row.group,
                                     row.name, white.middlegame, white.endgame,
                                     black.middlegame, black.endgame);
  if (!row.centipawns) return text + "   (input)\n";
  return text + absl::StrFormat("   %6d %6d\n",
                                white.middlegame - black.middlegame,
                                white.endgame - black.endgame);
}

}  // namespace

void Output::Send(absl::string_view lines) {
  const std::lock_guard lock(mutex_);
  stream_ << absl::StrCat(lines, "\n") << std::flush;
}

void Output::SendInfo(absl::string_view message) {
  Send(absl::StrCat("info string ", message));
}

std::string FormatInfo(const SearchResult& result, const InfoStyle& style) {
  if (result.lines.empty()) return "info depth 0 " + FormatScore(result.score);
  const int64_t time = result.elapsed.count();
  std::vector<std::string> infos;
  for (const Line& line : result.lines) {
    std::string info =
        absl::StrCat("info depth ", line.depth, " seldepth ",
                     line.selective_depth, " multipv ", infos.size() + 1, " ",
                     FormatVerdict(line, style), " nodes ", result.nodes,
                     " nps ", result.nodes * 1000 / std::max<int64_t>(time, 1),
                     " hashfull ", result.hash_permille, " tbhits ",
                     result.tablebase_hits, " time ", time, " pv");
    for (const Move move : line.moves)
      absl::StrAppend(&info, " ", ToUci(move, style.variant));
    infos.push_back(info);
  }
  return absl::StrJoin(infos, "\n");
}

std::string FormatBestMove(const SearchResult& result, Variant variant) {
  std::string text = "bestmove " + ToUci(result.best_move, variant);
  if (!result.lines.empty() && result.lines.front().moves.size() > 1) {
    text += " ponder " + ToUci(result.lines.front().moves[1], variant);
  }
  return text;
}

std::string FormatExplanation(const Explanation& explanation) {
  std::string text;
  if (!explanation.rows.empty()) {
    text = absl::StrFormat(
        "%47s %15s %15s\n%-9s %-23s %6s %6s   %6s %6s   %6s %6s\n", "White",
        "Black", "White's lead", "group", "term", "mg", "eg", "mg", "eg", "mg",
        "eg");
    Explanation::Row total = {"", "total", {}};
    for (const Explanation::Row& row : explanation.rows) {
      text += FormatRow(row);
      if (!row.centipawns) continue;
      for (const Color side : kColors) {
        total.sides[side].middlegame += row.sides[side].middlegame;
        total.sides[side].endgame += row.sides[side].endgame;
      }
    }
    text += FormatRow(total);
  }
  for (const std::string& note : explanation.notes) text += note + "\n";
  return absl::StrCat(text, "eval cp ", explanation.white_score);
}

}  // namespace basil
