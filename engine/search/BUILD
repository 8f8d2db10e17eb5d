load("//tools/build:cc.bzl", "basil_benchmark", "basil_test")

cc_library(
    name = "tactics",
    hdrs = ["tactics.h"],
    deps = ["//engine/board"],
)

# A program links one or the other; see tuning.h.
[
    cc_library(
        name = name,
        srcs = [
            "alpha_beta.cc",
            "deepening.cc",
            "frame.h",
            "history.cc",
            "history.h",
            "history_updates.h",
            "margins.h",
            "mate_hunter.cc",
            "mate_hunter.h",
            "mate_solver.cc",
            "mate_solver.h",
            "mating_evaluator.h",
            "move_picker.h",
            "node.h",
            "repetition.h",
            "searcher.cc",
            "selectivity.h",
            "table.cc",
            "tablebase_prober.cc",
            "tablebase_prober.h",
            "time_budget.cc",
            "vote.h",
            "worker.h",
        ],
        hdrs = [
            "limits.h",
            "parameters.h",
            "score.h",
            "searcher.h",
            "table.h",
            "time_budget.h",
            "tuning.h",
        ],
        defines = defines,
        visibility = ["//:search_users"],
        deps = [
            ":tactics",
            "//engine/base",
            "//engine/board",
            "//engine/game",
            "//engine/tablebase",
            "//eval",
            "//eval/endgame",
        ],
    )
    for name, defines in (
        ("search", []),
        (
            "tunable_search",
            ["BASIL_TUNING"],
        ),
    )
]

cc_library(
    name = "bench",
    srcs = [
        "bench.cc",
        "bench_positions.inc",
    ],
    hdrs = ["bench.h"],
    visibility = ["//:eval_users"],
    deps = [
        ":search",
        "//engine/notation",
    ],
)

basil_test(
    name = "search_test",
    size = "medium",
    tags = ["threaded"],
    deps = [
        ":search",
        "//engine/notation:testing",
        "//engine/tablebase:testing",
        "//eval/models",
    ],
)

basil_test(
    name = "tactics_test",
    deps = [
        ":tactics",
        "//engine/notation:testing",
    ],
)

basil_benchmark(
    name = "table_benchmark",
    deps = [":search"],
)

basil_test(
    name = "parts_test",
    deps = [
        ":search",
        "//engine/notation:testing",
    ],
)
