// Play at a chosen Elo, with the mistakes that people make: looking only a few
// moves ahead, misjudging which of two fair moves is better, and now and then
// playing a natural move without seeing the reply.

#pragma once

#include "engine/base/random.h"
#include "engine/search/searcher.h"

namespace basil {

struct Skill {
  static constexpr int kLeastElo = 600;
  static constexpr int kMostElo = 2850;
  static Skill OfElo(int elo);

  // Of the option `Skill Level`, whose highest value is full strength.
  static constexpr int kFullLevel = 20;
  static int EloOfLevel(int level);

  // Narrows `limits` to a short search that scores each candidate.
  Limits Restrict(Limits limits) const;

  // Makes the chosen line of such a search its first, and its best move. It
  // leans to moves that look natural after `last_move`.
  void Choose(const Position& position, const Model& model, Random& random,
              SearchResult& result, Move last_move = kNoMove) const;

  double nodes;
  // How many of the best moves it considers.
  double candidates;
  // The typical error in judging a move, in centipawns.
  double noise;
  // The chance, for each move, of not looking for a reply to it.
  double oversight;
};

}  // namespace basil
