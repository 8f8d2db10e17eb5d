#include "tools/review/wording.h"

#include <algorithm>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/notation/move_text.h"
#include "tools/review/combination.h"

namespace basil {
namespace {

// A sentence tells a line from the reply to the played move, or from the better
// move. Its blanks are:
//   {Allows}  "Allows" for the first kind of line, and "Misses" for the second
//   {move}    the first move told, and {actor} the side that plays it
//   {last}    the last one, and {square} where it goes
//   {deed}    the last one, with the moves that lead to it
//   {moves}   the moves told, in brackets
//   {proof}   the same, if there are at least two
//   {line}    the whole line, the played move included
//   {takes}   "takes a pawn and ", if the first move told does
//   {0} {1}   the claim's pieces, and {all} a list of them
struct Phrase {
  ClaimKind kind;
  const char* sentence;
  // Of a reason that starts with this claim.
  Cause cause = Cause::kUnexplained;
  Cause cause_if_missed = cause;
};

using Kind = ClaimKind;
constexpr auto kPhrases = std::to_array<Phrase>({
    {Kind::kBetterLine, "Best was {move}{proof}."},

    {Kind::kMate, "{Allows} {mate} {move}{proof}.", Cause::kMateAllowed,
     Cause::kMateMissed},
    {Kind::kMateWasThreatened, "Mate was already threatened."},
    {Kind::kBackRank, "It is a back-rank mate, as its own men shut in {0}."},
    {Kind::kStalemate, "Allows a draw by stalemate{moves}.",
     Cause::kDrawAllowed},
    {Kind::kDeadPosition, "Leaves too little material to mate{moves}.",
     Cause::kDrawAllowed},
    {Kind::kFiftyMoves, "Allows a draw by the fifty-move rule{moves}.",
     Cause::kDrawAllowed},
    {Kind::kRepetition, "Allows a draw by repetition{moves}.",
     Cause::kDrawAllowed},

    {Kind::kWinsMaterial, "{Allows} {move}, which {wins}{proof}.",
     Cause::kMaterialLost, Cause::kMaterialMissed},
    {Kind::kWinsBack, "Allows {move}, which wins {prize} back{proof}.",
     Cause::kMaterialLost},
    {Kind::kLosesExchanges, "Loses {prize} ({line}).", Cause::kMaterialLost},
    {Kind::kUnsoundSacrifice,
     "Gives up {prize} ({line}), and gets too little in return.",
     Cause::kMaterialLost},
    {Kind::kPutEnPrise, "Puts {0} en prise: {move} {wins}{proof}.",
     Cause::kEnPrise},
    {Kind::kLeftEnPrise, "Leaves {0} en prise: {move} {wins}{proof}.",
     Cause::kEnPrise},
    {Kind::kGuardMoved,
     "Moves {1} away from guarding {0}: {move} {wins}{proof}.",
     Cause::kEnPrise},
    {Kind::kLineOpened, "Opens the line from {1} to {0}: {move} {wins}{proof}.",
     Cause::kEnPrise},
    {Kind::kThreatIgnored,
     "Does not meet the threat of {move}, which {wins}{proof}.",
     Cause::kThreatIgnored},
    {Kind::kInBetweenMove,
     "Misses the in-between move {move}, after which {last} can still "
     "follow{proof}.",
     Cause::kHastyCapture},
    {Kind::kInBetweenCapture,
     "Misses the in-between move {move}, which takes {0} first, while {last} "
     "can still follow{proof}.",
     Cause::kHastyCapture},
    {Kind::kWrongPiece, "Takes with the wrong piece: {0} instead of {1}.",
     Cause::kHastyCapture},
    {Kind::kNoRecapture,
     "Leaves nothing to take back with when {move} takes {0}.",
     Cause::kEnPrise},

    {Kind::kFork, "{deed} forks {all}."},
    {Kind::kSkewer, "{deed} skewers {all}."},
    {Kind::kPin, "{deed} pins {0} to {1}."},
    {Kind::kAttacksPinned, "{deed} attacks {0}, which is pinned to {1}."},
    {Kind::kPinnedDefender, "{deed} uses the pin of {0} to {1}."},
    {Kind::kDiscoveredCheck, "{deed} gives a discovered check from {0}."},
    {Kind::kDiscoveredAttack,
     "{deed} opens a discovered attack by {0} on {1}."},
    {Kind::kRemovesDefender, "{deed} removes {0}, the defender of {1}."},
    {Kind::kOverloads,
     "{deed} shows that {0} is overloaded, as it also defends {1}."},
    {Kind::kDeflects, "{deed} deflects {0} from the defence of {1}."},
    {Kind::kTraps, "{deed} traps {0}."},
    {Kind::kTwoThreats, "After {move}, both {threats} are threatened."},
    {Kind::kThenThreatens, "{deed} threatens to {win} by {threats}."},

    {Kind::kMovesAway, "{move} would have moved it away."},
    {Kind::kGuards, "{move} would have guarded {0}."},
    {Kind::kTakesAttacker, "{move} would have taken {0} first."},
    {Kind::kTakesBack, "{move} is ready to take back with {last}{proof}."},
    {Kind::kTakesInReturn, "{move} would have got {0} for it{proof}."},
    {Kind::kLosesLess, "{move} gives up only {prize}{proof}."},
    {Kind::kWinsInstead, "Instead, {move} {wins}{proof}."},
    {Kind::kWinsLess, "The move played wins only {prize}."},

    {Kind::kBadTrade,
     "Trades {0} for {1} ({line}), when it was better to keep them on the "
     "board.",
     Cause::kTrade},
    {Kind::kTradeWhenAhead,
     "{Allows} {move}, which trades {0} for {1} while {actor} is ahead in "
     "material{proof}.",
     Cause::kTrade},
    {Kind::kTradesOffAttacker,
     "Misses {move}, which trades off {1} before it can do harm{proof}.",
     Cause::kTrade},
    {Kind::kQueenTrade,
     "{Allows} a trade of queens{moves}, which ends the attack on {0}.",
     Cause::kTrade},
    {Kind::kWinsBishopPair,
     "{Allows} {move}, which trades {0} for {1} and breaks up the bishop "
     "pair{proof}.",
     Cause::kTrade},
    {Kind::kGivesUpBishopPair, "That gives up the bishop pair."},
    {Kind::kDoublesOwnPawns, "That leaves {0} doubled."},
    {Kind::kOutpost, "{Allows} {move}, which brings {0} to an outpost{proof}.",
     Cause::kPlacement, Cause::kInitiativeMissed},
    {Kind::kPerpetualCheck, "{Allows} a draw by checking {0}{moves}.",
     Cause::kDrawAllowed, Cause::kInitiativeMissed},
    {Kind::kKingHunt, "{Allows} an attack on {0}{moves}.", Cause::kKingSafety,
     Cause::kInitiativeMissed},
    {Kind::kShelterWeakened,
     "Loosens the pawns in front of {0}, which then comes under "
     "attack{moves}.",
     Cause::kKingSafety},
    {Kind::kShelterBroken,
     "{Allows} {move}, which breaks up the pawns in front of {0}{proof}.",
     Cause::kKingSafety, Cause::kInitiativeMissed},
    {Kind::kCastlingGivenUp, "Gives up castling, and leaves {0} in the centre.",
     Cause::kKingSafety},
    {Kind::kCastlingPrevented,
     "{Allows} {move}, which costs {0} the right to castle{proof}.",
     Cause::kKingSafety, Cause::kInitiativeMissed},
    {Kind::kCastlingDelayed,
     "Leaves {0} in the centre, when {move} would have taken it to safety.",
     Cause::kKingSafety},
    {Kind::kThreat,
     "{Allows} {move}, which {takes}threatens to {win} by {threats}.",
     Cause::kInitiativeLost, Cause::kInitiativeMissed},
    {Kind::kDoubleThreat,
     "{Allows} {move}, which {takes}threatens both {threats}.",
     Cause::kInitiativeLost, Cause::kInitiativeMissed},
    {Kind::kPassedPawnRuns,
     "{Allows} the advance of {0} as a passed pawn{moves}.",
     Cause::kPassedPawns},
    {Kind::kMakesPassedPawn,
     "{Allows} {move}, which makes {0} a passed pawn{proof}.",
     Cause::kPassedPawns},
    {Kind::kDoublesPawns, "{Allows} {move}, which leaves {0} doubled{proof}.",
     Cause::kPawnStructure},
    {Kind::kSquareGivenUp,
     "Moves {0} away from covering {square}, which allows {last}{proof}.",
     Cause::kPlacement},
    {Kind::kInvasion,
     "{Allows} {move}, which brings {0} behind the enemy lines{proof}.",
     Cause::kPlacement, Cause::kInitiativeMissed},
    {Kind::kPawnBreak, "{Allows} the pawn break {move}, against {0}{proof}.",
     Cause::kInitiativeLost, Cause::kInitiativeMissed},
    {Kind::kCapture, "{Allows} {move}, which takes {0}{proof}.",
     Cause::kInitiativeLost, Cause::kInitiativeMissed},
    {Kind::kGainsTime,
     "Allows {move}, which gains time by attacking {0}{proof}.",
     Cause::kInitiativeLost},

    {Kind::kKingMarch,
     "{Allows} {move}, which sends {0} toward the enemy pawns{proof}.",
     Cause::kEndgame},
    {Kind::kMajorityAdvance,
     "{Allows} {move}, which sets a pawn majority rolling{proof}.",
     Cause::kEndgame},
    {Kind::kLostPawnEnding, "Trades into a lost pawn ending{moves}.",
     Cause::kEndgame},
    {Kind::kDrawnPawnEnding, "Trades into a drawn pawn ending{moves}.",
     Cause::kEndgame},
    {Kind::kWorsePawnEnding,
     "Trades into a pawn ending that favours {actor}{moves}.", Cause::kEndgame},
    {Kind::kWonPawnEnding,
     "Misses {move}, which trades into a won pawn ending{proof}.",
     Cause::kEndgame},
    {Kind::kOutsideTheSquare,
     "By the rule of the square, the king can no longer catch {0}.",
     Cause::kPassedPawns},
    {Kind::kOutrunsKing,
     "Misses {move}: by the rule of the square, the king cannot catch {0}.",
     Cause::kPassedPawns},
    {Kind::kOpposition, "{Allows} {last}, which takes the opposition{proof}.",
     Cause::kEndgame},
    {Kind::kZugzwang,
     "{Allows} {last}, which puts {waiter} in zugzwang{proof}.",
     Cause::kEndgame},
    {Kind::kTableWinToDraw, "By the tablebases, this turns a win into a draw.",
     Cause::kEndgame},
    {Kind::kTableWinToLoss, "By the tablebases, this turns a win into a loss.",
     Cause::kEndgame},
    {Kind::kTableDrawToLoss,
     "By the tablebases, this turns a draw into a loss.", Cause::kEndgame},
});
static_assert(kPhrases.size() == static_cast<size_t>(Kind::kCount));

const Phrase& PhraseFor(const Claim& claim) {
  return *std::ranges::find(kPhrases, claim.kind, &Phrase::kind);
}

constexpr std::array kPieceNames = {"pawn", "knight", "bishop",
                                    "rook", "queen",  "king"};

// Such as "a, b and c".
std::string ListInWords(std::span<const std::string> items) {
  if (items.size() < 2) return absl::StrJoin(items, "");
  return absl::StrJoin(items.first(items.size() - 1), ", ") + " and " +
         items.back();
}

// Such as "a rook and two pawns", for the counts that have this sign.
std::string ListPieces(const Prize& prize, int sign) {
  constexpr std::array kNumbers = {"a", "two", "three", "four", "many"};
  std::vector<std::string> parts;
  for (int type = kQueen; type >= kPawn; --type) {
    const int count = sign * prize.pieces[type];
    if (count <= 0) continue;
    parts.push_back(absl::StrCat(kNumbers[std::min(count, 5) - 1], " ",
                                 kPieceNames[type], count > 1 ? "s" : ""));
  }
  return ListInWords(parts);
}

// Such as "a queen for a rook".
std::string PrizeWords(const Prize& prize) {
  const std::string won = ListPieces(prize, 1);
  const std::string given = ListPieces(prize, -1);
  if (prize.new_queen || won.empty()) return "material";
  if (won == "a rook" && (given == "a knight" || given == "a bishop"))
    return "the exchange";
  return given.empty() ? won : absl::StrCat(won, " for ", given);
}

// `ending` is the verb's.
std::string WinWords(const Prize& prize, const char* ending) {
  if (prize.mate_in > 0) return absl::StrCat("force", ending, " mate");
  if (prize.new_queen) return absl::StrCat("queen", ending, " a pawn");
  return absl::StrCat("win", ending, " ", PrizeWords(prize));
}

std::string ThreatWords(Position position, const std::vector<Move>& threats) {
  if (threats.empty()) return "";
  position.Pass();
  std::vector<std::string> moves;
  for (const Move move : threats) moves.push_back(ToSan(position, move));
  return ListInWords(moves);
}

bool IsAboutBetterMove(const Claim& claim, Move played) {
  return !claim.line.empty() && claim.line.front() != played;
}

std::string Sentence(const Position& position, Move played,
                     const Claim& claim) {
  const Combination line(position, claim.line);
  const int first = IsAboutBetterMove(claim, played) ? 0 : 1;
  const int last = line.size() - 1;
  const std::string moves =
      last < first ? "" : absl::StrCat(" (", line.San(first, last + 1), ")");
  const std::string last_move = last < 0 ? "" : line.San(last);
  std::vector<std::string> names;
  for (const NamedPiece& named : claim.pieces) {
    names.push_back(absl::StrCat("the ", kPieceNames[TypeOf(named.piece)],
                                 " on ", SquareName(named.square)));
  }
  const int mate_in = claim.prize.mate_in;
  return absl::StrReplaceAll(
      PhraseFor(claim).sentence,
      {{"{Allows}", first == 0 ? "Misses" : "Allows"},
       {"{move}", line.San(first, first + 1)},
       {"{square}", SquareName(line.move(std::max(last, 0)).to())},
       {"{last}", last_move},
       {"{deed}", last > first ? absl::StrCat("After ", line.San(first, last),
                                              ", ", last_move)
                               : last_move},
       {"{moves}", moves},
       {"{proof}", last > first ? moves : ""},
       {"{takes}",
        line.Captures(first)
            ? absl::StrCat("takes a ",
                           kPieceNames[TypeOf(line.NameVictim(first).piece)],
                           " and ")
            : ""},
       {"{line}", line.San(0, last + 1)},
       {"{0}", names.empty() ? "" : names.front()},
       {"{1}", names.empty() ? "" : names.back()},
       {"{all}", ListInWords(names)},
       {"{prize}", PrizeWords(claim.prize)},
       {"{wins}", WinWords(claim.prize, "s")},
       {"{win}", WinWords(claim.prize, "")},
       {"{mate}", absl::StrCat("mate in ", mate_in,
                               mate_in == 1 ? " by" : ", starting with")},
       {"{threats}", ThreatWords(line.end(), claim.threats)},
       {"{actor}",
        (position.turn() == kWhite) == (first == 0) ? "White" : "Black"},
       {"{waiter}", line.end().turn() == kWhite ? "White" : "Black"}});
}

}  // namespace

Reason ReasonFrom(const Position& position, Move played, Claims claims) {
  std::vector<std::string> sentences;
  for (const Claim& claim : claims)
    sentences.push_back(Sentence(position, played, claim));
  const Phrase& phrase = PhraseFor(claims.front());
  return {.cause = IsAboutBetterMove(claims.front(), played)
                       ? phrase.cause_if_missed
                       : phrase.cause,
          .text = absl::StrJoin(sentences, " "),
          .claims = std::move(claims)};
}

}  // namespace basil
