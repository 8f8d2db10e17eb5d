#include "tools/train/flags.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "engine/base/status_macros.h"
#include "engine/run/encoding_flag.h"
#include "engine/run/flags.h"

ABSL_FLAG(int, width, 0,
          "Neurons for each side. 0 means 256, or as in --start.");
ABSL_FLAG(int, output_buckets, 0,
          "Output layers, chosen by piece count. 0 means 8, or as in --start.");
ABSL_FLAG(std::optional<bool>, mirrored, std::nullopt,
          "Whether each side flips the files to keep its king on a-d. Unset "
          "means true, or as in --start.");
ABSL_FLAG(std::string, king_buckets, "",
          "An input bucket from 0 to 9 for each square of the own king: 32 "
          "digits, for a1-d1, a2-d2 and so on. The last digit repeats.");
ABSL_FLAG(std::optional<bool>, pawn_pairs, std::nullopt,
          "Whether the first layer reads each two pawns on the same or "
          "neighbouring files. Unset means as in --start.");
ABSL_FLAG(std::optional<bool>, threats, std::nullopt,
          "Whether it reads which kinds of piece attack or defend each man. "
          "Unset means as in --start.");
ABSL_FLAG(std::vector<std::string>, hidden, {},
          "The widths of hidden layers, such as 16,32, or 0 for none. Unset "
          "means as in --start, or else 32; with --mirrored=false "
          "--output_buckets=1, which is bullet's layout, train makes none.");
ABSL_FLAG(std::string, hidden_inputs, "",
          "What the hidden layers read: counts of `relations` such as threats "
          "and mobility, the first layer's `neurons`, or `both`. Unset means "
          "as in --start, or else relations.");
ABSL_FLAG(std::optional<float>, lambda, std::nullopt,
          "How far a position's score looks ahead: each later score of its "
          "game weighs this much of the one before. Unset means 0.8, or 0.4 "
          "once a network has learnt from 100 million positions.");
ABSL_FLAG(std::optional<float>, result_weight, std::nullopt,
          "The game result's share of the target; the search score has the "
          "rest. Unset means 0.1, or 0 from 100 million positions on.");
ABSL_FLAG(std::optional<bool>, calibrate, std::nullopt,
          "Whether the layers after the first are at last fitted to the games' "
          "results alone. Unset means only in improve, from 100 million "
          "positions on, once its window holds 10 million.");
ABSL_FLAG(int, scale, basil::Target().centipawn_scale,
          "Scores become sigmoid(score / scale).");
ABSL_FLAG(
    std::optional<int>, epochs, std::nullopt,
    "Passes over the positions. Unset means 12 from random weights, 1 or 3 "
    "from a --start, and 1 in each round of improve. A larger number "
    "extends a finished run.");
ABSL_FLAG(
    std::optional<float>, learning_rate, std::nullopt,
    "The size of a step, which in train falls along a cosine. Unset "
    "means 0.001 from random weights, and less the more a network knows.");
ABSL_FLAG(std::optional<double>, rehearsal, std::nullopt,
          "The share of each batch that the starting network labels itself, so "
          "as to keep what it knows. Unset means more the more it knows.");
ABSL_FLAG(std::string, screen, "",
          "Deeply scored positions to judge the network by, which it never "
          "learns from: games, or lines of `FEN | score | result`.");
ABSL_FLAG(int, batch_size, basil::TrainOptions().batch_size,
          "Positions a step.");
ABSL_FLAG(float, weight_decay, basil::TrainOptions().weight_decay,
          "AdamW's weight decay.");

namespace basil {
namespace {

absl::StatusOr<std::array<uint8_t, 64>> ParseKingBuckets(
    const std::string& digits) {
  RETURN_IF_ERROR(
      Require(digits.size() <= 32 &&
                  digits.find_first_not_of("0123456789") == digits.npos,
              "--king_buckets takes up to 32 digits"));
  std::array<uint8_t, 64> buckets = {};
  for (const Square king : Squares(kAllSquares)) {
    const size_t index = 4 * RankOf(king) + EdgeDistance(FileOf(king));
    buckets[king] = digits[std::min(index, digits.size() - 1)] - '0';
  }
  return buckets;
}

absl::StatusOr<HiddenInputs> ParseHiddenInputs(absl::string_view name) {
  for (size_t i = 0; i < kHiddenInputsNames.size(); ++i) {
    if (absl::EqualsIgnoreCase(name, kHiddenInputsNames[i]))
      return static_cast<HiddenInputs>(i);
  }
  return absl::InvalidArgumentError(
      "--hidden_inputs takes neurons, relations or both");
}

}  // namespace

absl::StatusOr<ArchitectureChoice> ArchitectureFromFlags() {
  ArchitectureChoice choice = {.mirrored = absl::GetFlag(FLAGS_mirrored),
                               .pawn_pairs = absl::GetFlag(FLAGS_pawn_pairs),
                               .threats = absl::GetFlag(FLAGS_threats)};
  if (const int width = absl::GetFlag(FLAGS_width)) choice.width = width;
  if (const int buckets = absl::GetFlag(FLAGS_output_buckets))
    choice.output_buckets = buckets;
  if (const std::string digits = absl::GetFlag(FLAGS_king_buckets);
      !digits.empty()) {
    ASSIGN_OR_RETURN(choice.king_buckets, ParseKingBuckets(digits));
  }
  if (const std::string name = absl::GetFlag(FLAGS_hidden_inputs);
      !name.empty()) {
    ASSIGN_OR_RETURN(choice.hidden_inputs, ParseHiddenInputs(name));
  }
  std::vector<int> hidden;
  for (const std::string& width : absl::GetFlag(FLAGS_hidden)) {
    RETURN_IF_ERROR(
        Require(absl::SimpleAtoi(width, &hidden.emplace_back()),
                "--hidden takes widths between commas, such as 16,32"));
  }
  if (!hidden.empty())
    choice.hidden_widths =
        hidden == std::vector{0} ? std::vector<int>() : hidden;
  return choice;
}

absl::Status ReadRecipeFlags(TrainOptions& options) {
  ASSIGN_OR_RETURN(options.schedule.lambda, FlagWithin(FLAGS_lambda, 0, 1));
  ASSIGN_OR_RETURN(options.schedule.result_weight,
                   FlagWithin(FLAGS_result_weight, 0, 1));
  options.schedule.calibrate = absl::GetFlag(FLAGS_calibrate);
  ASSIGN_OR_RETURN(options.centipawn_scale, FlagWithin(FLAGS_scale, 50, 2000));
  ASSIGN_OR_RETURN(options.schedule.epochs,
                   FlagWithin(FLAGS_epochs, 1, 10'000));
  ASSIGN_OR_RETURN(options.schedule.learning_rate,
                   FlagWithin(FLAGS_learning_rate, 0, 1));
  ASSIGN_OR_RETURN(options.schedule.rehearsal,
                   FlagWithin(FLAGS_rehearsal, 0, 0.9));
  if (const std::string path = absl::GetFlag(FLAGS_screen); !path.empty()) {
    ASSIGN_OR_RETURN(Screen screen,
                     Screen::Read(path, absl::GetFlag(FLAGS_encoding)));
    options.screen = std::make_shared<Screen>(std::move(screen));
  }
  ASSIGN_OR_RETURN(options.batch_size,
                   FlagWithin(FLAGS_batch_size, 1, 1 << 22));
  ASSIGN_OR_RETURN(options.weight_decay, FlagWithin(FLAGS_weight_decay, 0, 1));
  return absl::OkStatus();
}

}  // namespace basil
