#include "tools/review/positional.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/notation/move_text.h"
#include "eval/endgame/facts.h"
#include "eval/handcrafted/tapered.h"
#include "tools/review/combination.h"

namespace basil {
namespace {

// The ends of the two lines. Each function says what is worse for the mover
// after the played one, or returns "" if it sees nothing of its kind.
struct Comparison {
  std::string KingSafety() const {
    const bool can_be_attacked =
        NonPawnMaterial(played, ~mover) >= 11 || played.pieces(~mover, kQueen);
    if (!own_loss || !can_be_attacked) return "";
    return "exposes " + PieceOn(played, played.king(mover));
  }

  std::string PassedPawns() const {
    const Bitboard theirs = PassedPawnsOf(played, ~mover);
    const Bitboard own = PassedPawnsOf(better, mover);
    if (own_loss && own && !PassedPawnsOf(played, mover))
      return "gives up the chance of a passed pawn";
    if (own_loss || !theirs) return "";
    return absl::StrCat("leaves a strong passed pawn on ",
                        SquareName(Rearmost(mover, theirs)));
  }

  std::string PawnStructure() const {
    for (const auto& [weak_pawns, adjective] :
         {std::pair(&Doubled, "doubled"), {&Isolated, "isolated"}}) {
      const Bitboard now = weak_pawns(played, mover);
      const Bitboard fresh = now & ~FilesOf(weak_pawns(better, mover));
      if (!own_loss || !fresh) continue;
      return absl::StrCat("leaves ", PieceOn(played, Lowest(fresh)), " ",
                          adjective);
    }
    return "";
  }

  std::string Mobility() const {
    const Bitboard fresh = ShutIn(played) & ~ShutIn(better);
    if (!own_loss || !fresh) return "";
    return "shuts in " + PieceOn(played, Lowest(fresh));
  }

  std::string Placement() const {
    const auto remoteness = [&](const Position& position) {
      const Square king = position.king(mover);
      return -EdgeDistance(FileOf(king)) - EdgeDistance(RankOf(king));
    };
    if (!own_loss) return "";
    if (NonPawnMaterial(played, ~mover) <= 8 &&
        remoteness(played) >= remoteness(better) + 2) {
      return absl::StrCat("leaves ", PieceOn(played, played.king(mover)),
                          " out of play");
    }
    const Bitboard rim = FileMask(0) | FileMask(7);
    const Bitboard knights = played.pieces(mover, kKnight) & rim;
    if (!knights || (better.pieces(mover, kKnight) & rim)) return "";
    return absl::StrCat("leaves ", PieceOn(played, Lowest(knights)),
                        " on the edge");
  }

  static Bitboard Doubled(const Position& position, Color side) {
    const Bitboard pawns = position.pieces(side, kPawn);
    return pawns & Ahead(side, pawns);
  }
  static Bitboard Isolated(const Position& position, Color side) {
    const Bitboard pawns = position.pieces(side, kPawn);
    return pawns & ~Beside(FilesOf(pawns));
  }
  // The mover's pieces, but for rooks at home, that have hardly a move.
  Bitboard ShutIn(const Position& position) const {
    const Bitboard open =
        ~position.pieces(mover) &
        ~AllPawnAttacks(~mover, position.pieces(~mover, kPawn));
    const Bitboard at_home = position.pieces(kRook) & RankMask(mover, 0);
    Bitboard pieces = 0;
    for (const Square from :
         Squares(position.non_pawn_pieces(mover) & ~at_home)) {
      const Bitboard moves =
          Attacks(TypeOf(position.at(from)), from, position.occupied()) & open;
      if (!HasSeveral(moves)) pieces |= Bit(from);
    }
    return pieces;
  }

  Color mover;
  const Position& better;
  const Position& played;
  // Whether the mover's side got worse by more than the other got better.
  bool own_loss;
};

struct Theme {
  Cause cause;
  std::array<absl::string_view, 2> groups;  // Of eval/handcrafted/terms.h.
  std::string (Comparison::*describe)() const;
};

constexpr auto kThemes = std::to_array<Theme>({
    {Cause::kKingSafety, {"shelter", "king"}, &Comparison::KingSafety},
    {Cause::kPassedPawns, {"passers"}, &Comparison::PassedPawns},
    {Cause::kPawnStructure, {"pawns"}, &Comparison::PawnStructure},
    {Cause::kMobility, {"mobility", "hindered"}, &Comparison::Mobility},
    {Cause::kPlacement, {"squares", "pieces"}, &Comparison::Placement},
});

// A theme is named only if it is worth this many centipawns, and this share of
// the loss up to three pawns.
constexpr int kLeastDifference = 20;
constexpr double kLeastShare = 0.2;

// While many pieces remain, where the king stands is a matter of its safety.
absl::string_view GroupOf(const Explanation::Row& row, int phase) {
  if (row.name == "king_square" && phase > kOpeningPhase / 2) return "shelter";
  return row.group;
}

// What a theme is worth to each side, by Color.
std::array<int, 2> Worth(const Theme& theme, const Explanation& explanation,
                         int phase) {
  std::array<int, 2> worth = {};
  for (const Explanation::Row& row : explanation.rows) {
    if (!row.centipawns ||
        std::ranges::count(theme.groups, GroupOf(row, phase)) == 0) {
      continue;
    }
    for (const Color side : kColors) {
      const int value =
          Blend(row.sides[side].middlegame, row.sides[side].endgame, phase);
      // The evaluation credits the attacker; a player blames the king's owner.
      if (row.group == "king") {
        worth[~side] -= value;
      } else {
        worth[side] += value;
      }
    }
  }
  return worth;
}

struct Complaint {
  Cause cause;
  int centipawns;
  std::string words;
};

}  // namespace

std::optional<Reason> PositionalReason(Color mover, const Position& better,
                                       const Position& played, int score_loss,
                                       const Model& handcrafted) {
  const Explanation good = handcrafted.Explain(better);
  const Explanation bad = handcrafted.Explain(played);
  // A known ending has a verdict in place of terms.
  if (bad.rows.empty() && bad.white_score == 0) {
    return {{Cause::kDrawAllowed, "Leads to an ending known to be drawn."}};
  }
  if (bad.rows.empty() && ForSide(mover, bad.white_score) < 0) {
    return {{Cause::kEndgame, "Leads to an ending known to be lost."}};
  }
  if (good.rows.empty() || bad.rows.empty()) return std::nullopt;

  const double least = std::max<double>(
      kLeastDifference, kLeastShare * std::min(score_loss, 300));
  std::vector<Complaint> complaints;
  for (const Theme& theme : kThemes) {
    const std::array<int, 2> wanted = Worth(theme, good, GamePhase(better));
    const std::array<int, 2> got = Worth(theme, bad, GamePhase(played));
    const int own_loss = wanted[mover] - got[mover];
    const int their_gain = got[~mover] - wanted[~mover];
    const Comparison comparison = {mover, better, played,
                                   own_loss >= their_gain};
    const Complaint complaint = {theme.cause, own_loss + their_gain,
                                 (comparison.*theme.describe)()};
    if (complaint.centipawns >= least && !complaint.words.empty())
      complaints.push_back(complaint);
  }
  if (complaints.empty()) return std::nullopt;
  std::ranges::stable_sort(complaints, std::greater(), &Complaint::centipawns);
  std::string text = complaints[0].words;
  text[0] = absl::ascii_toupper(text[0]);
  if (complaints.size() > 1 &&
      complaints[1].centipawns >= complaints[0].centipawns / 2) {
    absl::StrAppend(&text, ", and ", complaints[1].words);
  }
  return {{complaints[0].cause, text + "."}};
}

}  // namespace basil
