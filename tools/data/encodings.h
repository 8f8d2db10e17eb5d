// One position or game in the formats that other trainers read. The layouts are
// those of bullet, bulletformat, viriformat and Stockfish's tools.

#pragma once

#include <string>

#include "absl/strings/string_view.h"
#include "datagen/format/positions.h"
#include "datagen/format/stored_game.h"

namespace basil {

// For a format that needs a move where there is none. It is quiet if any is,
// since trainers use it only to tell whether the position is.
Move StandInMove(const Position& position);

// These return no bytes for what the format cannot hold.

// FEN | score | result
std::string ToText(const TrainingPosition& labelled);
// 32 bytes. Not for bare kings.
std::string ToBullet(const TrainingPosition& labelled);
// Six lines.
std::string ToPlain(const TrainingPosition& labelled);

// A data::PositionFile is this start and any number of these entries.
std::string PositionFileStart();
std::string ToPositionFileEntry(const TrainingPosition& labelled);

// Every move needs a score there, so each run of scored moves becomes a game of
// its own. Not for a game without a result.
std::string ToViri(const StoredGame& game);
// The same for a .binpack, whose chains must then be put into blocks.
std::string ToBinpackChains(const StoredGame& game);

// Whether a file that starts so is in one of these formats.
bool IsEncoded(absl::string_view head);

}  // namespace basil
