#include "eval/handcrafted/handcrafted.h"

#include <algorithm>
#include <cstdint>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/io/checksum.h"
#include "eval/endgame/known_endings.h"
#include "eval/handcrafted/formula.h"

namespace basil {
namespace {

using Phases = Explanation::Phases;

Phases KingAttackValue(const Weights& weights, Tapered danger) {
  const Tapered linear = weights[kCurveOffset];
  const Tapered square = weights[kCurveOffset + 1];
  const DangerCurve<int64_t> middlegame{linear.middlegame(),
                                        square.middlegame()};
  const DangerCurve<int64_t> endgame{linear.endgame(), square.endgame()};
  const auto bounded = [](int64_t value) {
    return static_cast<int>(std::clamp<int64_t>(value, -kKnownWin, kKnownWin));
  };
  return {bounded(middlegame.Value(danger.middlegame())),
          bounded(endgame.Value(danger.endgame()))};
}

struct Verdict {
  int white_score() const {
    return std::clamp(white_lead * scale / kFullScale, 1 - kKnownWin,
                      kKnownWin - 1);
  }

  int white_lead;
  int scale;
};

// Goes on from the cacheable terms. A sink of its own can live in registers.
[[gnu::flatten]] Verdict Judge(const Position& position, const Weights& weights,
                               Bitboard passed, Tapered cacheable_lead) {
  WeighingSink sink{weights, cacheable_lead};
  AddActivityTerms(position, passed, sink);
  const int phase = GamePhase(position);
  const Phases white = KingAttackValue(sink.weights, sink.danger[kWhite]);
  const Phases black = KingAttackValue(sink.weights, sink.danger[kBlack]);
  const int lead =
      Blend(sink.white_lead.middlegame() + white.middlegame - black.middlegame,
            sink.white_lead.endgame() + white.endgame - black.endgame, phase);

  AddScaleTerms(position, lead > 0 ? kWhite : kBlack, passed, sink);
  const int change =
      Blend(sink.scale.middlegame(), sink.scale.endgame(), phase);
  return {lead, std::clamp(kFullScale + change, kMinScale, kMaxScale)};
}

class HandcraftedEvaluator final : public Evaluator {
 public:
  explicit HandcraftedEvaluator(const Weights& weights) : weights_(weights) {}

  int Evaluate(const Position& position) override {
    if (const std::optional<int> known = KnownEndingScore(position)) {
      return ForSide(position.turn(), *known);
    }
    const PawnEntry& pawns = LookUpPawns(position);
    const Verdict verdict =
        Judge(position, weights_, pawns.passed, pawns.white_lead);
    return ForSide(position.turn(), verdict.white_score());
  }

 private:
  struct alignas(32) PawnEntry {
    // Each side's pawns, with its king's square in the unused first rank. Being
    // exact, it can never hand a position another's score.
    std::array<uint64_t, 2> key;
    Bitboard passed;
    Tapered white_lead;
  };
  static constexpr int kPawnCacheBits = 13;

  const PawnEntry& LookUpPawns(const Position& position) {
    const uint64_t white =
        position.pieces(kWhite, kPawn) | position.king(kWhite);
    const uint64_t black =
        position.pieces(kBlack, kPawn) | position.king(kBlack);
    const uint64_t hash =
        white * 0x9e3779b97f4a7c15 + black * 0xbf58476d1ce4e5b9;
    PawnEntry& entry = pawn_cache_[hash >> (64 - kPawnCacheBits)];
    if (entry.key[kWhite] != white || entry.key[kBlack] != black) {
      entry.key = {white, black};
      WeighPawns(position, entry);
    }
    return entry;
  }

  [[gnu::flatten]] void WeighPawns(const Position& position,
                                   PawnEntry& entry) const {
    WeighingSink sink{weights_};
    entry.passed = AddCacheableTerms(position, sink);
    entry.white_lead = sink.white_lead;
  }

  const Weights& weights_;
  std::array<PawnEntry, 1 << kPawnCacheBits> pawn_cache_{};
};

std::vector<Explanation::Row> ExplainTerms(const Position& position,
                                           const Weights& weights) {
  const CountingSink sink = CountTerms(position);
  std::vector<Explanation::Row> rows;
  std::array<Tapered, 2> danger;
  for (const TermInfo& term : kTerms) {
    Explanation::Row row = {term.group, term.name, {}};
    const int first = OffsetOf(term);
    for (const Color side : kColors) {
      Tapered sum;
      for (int i = first; i < first + term.size(); ++i) {
        sum += weights[i] * sink.counts[side][i];
      }
      if (term.sum == Sum::kDanger) danger[side] += sum;
      row.sides[side] = term.sum == Sum::kCurve
                            ? KingAttackValue(weights, danger[side])
                            : Phases{sum.middlegame(), sum.endgame()};
    }
    row.centipawns = term.sum == Sum::kScore || term.sum == Sum::kCurve;
    rows.push_back(row);
  }
  return rows;
}

}  // namespace

CountingSink CountTerms(const Position& position) {
  CountingSink sink;
  const Bitboard passed = AddCacheableTerms(position, sink);
  AddActivityTerms(position, passed, sink);
  for (const Color side : kColors) AddScaleTerms(position, side, passed, sink);
  return sink;
}

std::string HandcraftedModel::fingerprint() const {
  return absl::StrFormat("%08x", Crc32(BytesOf(weights_)));
}

std::unique_ptr<Evaluator> HandcraftedModel::NewEvaluator() const {
  return std::make_unique<HandcraftedEvaluator>(weights_);
}

Explanation HandcraftedModel::Explain(const Position& position) const {
  if (const auto known = ExplainKnownEnding(position)) return *known;
  WeighingSink sink{weights_};
  const Bitboard passed = AddCacheableTerms(position, sink);
  const Verdict verdict = Judge(position, weights_, passed, sink.white_lead);
  return {.rows = ExplainTerms(position, weights_),
          .notes = {absl::StrCat("phase ", GamePhase(position), " of ",
                                 kOpeningPhase),
                    absl::StrCat("scale ", verdict.scale, " of ", kFullScale)},
          .white_score = verdict.white_score()};
}

}  // namespace basil
