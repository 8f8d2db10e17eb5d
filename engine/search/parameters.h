// The search's tunable numbers, each declared once.

#pragma once

namespace basil {

// Margins are centipawns, and "per ply" is per ply of remaining depth.
// Reductions are 1024ths of a ply. Time factors are percentages.
// clang-format off
#define BASIL_SEARCH_PARAMETERS(X)                                 \
  /* name                          default    min    max   step */ \
  X(aspiration_depth,                    4,     2,     8,     1)   \
  X(aspiration_window,                  21,     5,    40,     2)   \
  X(aspiration_growth_percent,          45,    20,   100,     6)   \
  X(fifty_move_horizon,                220,   120,   400,    20)   \
  X(fifty_move_patience,                20,     0,    80,     5)   \
  X(table_cutoff_max_clock,             90,    60,   100,     3)   \
  X(table_cutoff_bonus_percent,         60,     0,   150,    12)   \
  X(iir_depth,                           4,     2,     8,     1)   \
  X(hindsight_extend_reduction,          3,     1,     5,     1)   \
  X(hindsight_reduce_reduction,          2,     1,     5,     1)   \
  X(hindsight_reduce_margin,            90,    20,   200,    12)   \
  X(rfp_depth,                           9,     4,    14,     1)   \
  X(rfp_per_ply,                        61,    30,   140,     6)   \
  X(rfp_improving,                      63,     0,   140,     8)   \
  X(rfp_minimum,                        19,     0,    60,     4)   \
  X(rfp_opponent_worsening,             15,     0,    50,     5)   \
  X(rfp_correction_percent,             40,     0,   150,    12)   \
  X(rfp_history_per_ply,                 4,     0,    40,     4)   \
  X(razor_depth,                         3,     1,     6,     1)   \
  X(razor_per_ply,                     440,   150,   600,    30)   \
  X(null_depth,                          3,     2,     6,     1)   \
  X(null_least_moves,                    9,     0,    16,     1)   \
  X(null_reduction,                   4800,  2048,  6144,   256)   \
  X(null_reduction_per_ply,            341,   150,   512,    25)   \
  X(null_surplus_divisor,              169,    80,   400,    20)   \
  X(null_surplus_max,                    4,     1,     6,     1)   \
  X(null_verify_depth,                  14,     8,    20,     1)   \
  X(improving_over_beta,                33,     0,   150,    10)   \
  X(probcut_depth,                       5,     5,     9,     1)   \
  X(probcut_reduction,                   4,     3,     5,     1)   \
  X(probcut_margin,                    170,    90,   320,    15)   \
  X(probcut_improving,                  45,     0,    90,     8)   \
  X(probcut_table_margin,              420,   200,   700,    30)   \
  X(lmp_base,                            4,     1,     8,     1)   \
  X(lmp_percent,                        91,    50,   160,     8)   \
  X(lmp_history,                        16,     0,    48,     4)   \
  X(futility_depth,                      8,     4,    14,     1)   \
  X(futility_base,                     112,    30,   250,    12)   \
  X(futility_per_ply,                   94,    40,   200,    10)   \
  X(futility_history,                    4,     0,    12,     1)   \
  X(capture_futility_depth,              7,     2,    10,     1)   \
  X(capture_futility_base,             157,    50,   400,    18)   \
  X(capture_futility_per_ply,          185,    60,   300,    15)   \
  X(bad_capture_futility_depth,          8,     0,    12,     1)   \
  X(bad_capture_futility_base,          40,     0,   200,    12)   \
  X(bad_capture_futility_per_ply,       70,    30,   160,     8)   \
  X(see_quiet_per_ply,                  67,    15,   110,     6)   \
  X(see_noisy_per_ply,                  79,    40,   160,     8)   \
  X(see_noisy_history,                  12,     0,    40,     3)   \
  X(singular_depth,                      5,     4,    10,     1)   \
  X(singular_entry_slack,                3,     1,     5,     1)   \
  X(singular_sixteenths_per_ply,        10,     6,    40,     2)   \
  X(extension_lead,                    200,     0,   400,    20)   \
  X(extension_lead_percent,            200,     0,   400,    25)   \
  X(double_extension_margin,            13,     0,    50,     3)   \
  X(triple_extension_margin,            90,    40,   200,    10)   \
  X(extension_correction_percent,       25,     0,    80,     6)   \
  X(pv_extension_margin,               200,    80,   400,    20)   \
  X(singular_former_pv_sixteenths,      14,     0,    32,     3)   \
  X(shallow_extension_margin,           19,     0,   120,     6)   \
  X(lmr_depth,                           2,     2,     4,     1)   \
  X(lmr_quiet_base,                   1000,   200,  1700,    80)   \
  X(lmr_quiet_slope,                   435,   300,   650,    20)   \
  X(lmr_noisy_base,                      0,  -800,   900,    80)   \
  X(lmr_noisy_slope,                   385,   200,   600,    20)   \
  X(lmr_offset,                        350,  -400,  1000,    80)   \
  X(lmr_per_move,                       60,     0,   120,     8)   \
  X(lmr_pv,                            600,     0,  1600,   100)   \
  X(lmr_former_pv,                    1080,     0,  1800,   100)   \
  X(lmr_cut_node,                     1652,   500,  2600,   120)   \
  X(lmr_not_improving,                 580,     0,  1600,   100)   \
  X(lmr_check,                         900,     0,  1800,   100)   \
  X(lmr_killer,                        700,     0,  1600,   100)   \
  X(lmr_noisy_table_move,              900,     0,  1800,   100)   \
  X(lmr_child_cutoffs,                 680,     0,  1800,   100)   \
  X(lmr_child_cutoff_count,              3,     2,     5,     1)   \
  X(lmr_unsure_eval,                   600,     0,  1400,   100)   \
  X(lmr_unsure_correction,              90,    40,   160,     8)   \
  X(lmr_deep_entry,                    700,     0,  1600,   100)   \
  X(lmr_failed_entry,                  550,     0,  1600,   100)   \
  X(lmr_all_node_percent,               70,     0,   200,    15)   \
  X(lmr_per_centipawn_short,             4,     0,    10,     1)   \
  X(alpha_raise_depth,                  13,     0,    18,     1)   \
  X(lmr_quiet_history_per_ply,       11800,  4000, 18000,   700)   \
  X(lmr_noisy_history_per_ply,        6950,  3000, 14000,   600)   \
  X(deeper_base,                        35,    10,    90,     5)   \
  X(deeper_per_ply,                      2,     0,     6,     1)   \
  X(shallower_margin,                   11,     0,    24,     2)   \
  X(quiescence_futility,               130,    40,   300,    15)   \
  X(quiescence_see,                    -52,  -150,    50,    15)   \
  X(quiescence_moves,                    2,     1,     6,     1)   \
  X(bonus_per_ply,                     335,   100,   400,    20)   \
  X(bonus_offset,                      110,     0,   300,    20)   \
  X(bonus_max,                        2200,  1000,  3600,   150)   \
  X(malus_per_ply,                     265,   100,   500,    20)   \
  X(malus_offset,                      110,     0,   300,    20)   \
  X(malus_max,                        1450,   800,  3600,   150)   \
  X(malus_fade_moves,                    5,     2,    16,     1)   \
  X(fail_low_bonus_percent,             67,     0,   150,    10)   \
  X(fail_low_late_move_percent,         54,     0,   150,    10)   \
  X(fail_low_surprise_percent,          55,     0,   150,    10)   \
  X(fail_low_surprise_margin,           78,    30,   200,    10)   \
  X(refuted_move_malus_percent,         45,     0,   150,    12)   \
  X(low_ply_weight,                     28,     0,    96,     6)   \
  X(threat_history_sixteenths,          12,     4,    24,     2)   \
  X(pawn_history_sixteenths,             6,     0,    16,     2)   \
  X(six_ply_sixteenths,                  8,     0,    16,     2)   \
  X(eval_swing_gain,                     5,     0,    16,     1)   \
  X(eval_swing_tempo,                   30,     0,    80,     6)   \
  X(eval_swing_max,                    600,   100,  1500,    80)   \
  X(victim_order_weight,                16,     6,    32,     2)   \
  X(check_order_bonus,                8000,     0, 24000,  2000)   \
  X(escape_order_bonus,              11901,     0, 24000,  2000)   \
  X(good_capture_history_divisor,       64,    24,   160,     8)   \
  X(correction_pawn,                    28,    10,   110,     5)   \
  X(correction_non_pawn,                37,    10,   110,     5)   \
  X(correction_minor,                   22,     0,    90,     5)   \
  X(correction_major,                   21,     0,    90,     5)   \
  X(correction_moves,                   28,     0,    90,     5)   \
  X(correction_rate,                    20,     6,    48,     2)   \
  X(hunt_score,                        550,   300,  1500,    50)   \
  X(hunt_nodes_percent,                 70,     0,   400,    15)   \
  X(hunt_rfp_depth,                      3,     0,     9,     1)   \
  X(time_moves_ahead,                   26,    12,    40,     2)   \
  X(time_reserve_ms,                   400,    50,   800,    50)   \
  X(time_increment,                     52,    30,    95,     5)   \
  X(time_hard_factor,                  420,   250,   600,    25)   \
  X(time_hard_clock_share,              55,    30,    80,     4)   \
  X(time_node_base,                    145,   110,   200,     6)   \
  X(time_node_factor,                  150,   100,   220,     8)   \
  X(time_unstable,                     135,   100,   200,     8)   \
  X(time_per_stable_iteration,           7,     0,    12,     1)   \
  X(time_stable_iterations,              7,     3,     8,     1)   \
  X(time_unchanged,                     92,    70,   110,     3)   \
  X(time_per_change,                    30,     0,    80,     6)   \
  X(time_per_centipawn_lost,             1,     0,     4,     1)   \
  X(time_score_min,                     88,    60,   100,     4)   \
  X(time_score_max,                    145,   100,   200,     8)   \
  X(time_single_move,                    5,     1,    30,     2)   \
  X(vote_base,                          10,     1,    40,     3)
// clang-format on

// Constants, except in a tuning build; see tuning.h.
#ifdef BASIL_TUNING
#define BASIL_PARAMETER_STORAGE constinit thread_local
#else
#define BASIL_PARAMETER_STORAGE constexpr
#endif

namespace tuned {
#define BASIL_DECLARE(name, value, min, max, step) \
  inline BASIL_PARAMETER_STORAGE int name = value; \
  static_assert((min) <= (value) && (value) <= (max));
BASIL_SEARCH_PARAMETERS(BASIL_DECLARE)
#undef BASIL_DECLARE
}  // namespace tuned

}  // namespace basil
