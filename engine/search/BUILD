load("//tools/build:cc.bzl", "basil_benchmark", "basil_library", "basil_test")

cc_library(
    name = "tactics",
    hdrs = ["tactics.h"],
    deps = ["//engine/board"],
)

# A program links one or the other; see tuning.h.
[
    basil_library(
        name = name,
        defines = defines,
        exclude = [
            "bench*",
            "tactics.h",
        ],
        visibility = ["//:search_users"],
        deps = [
            ":tactics",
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

basil_library(
    name = "bench",
    include = ["bench*"],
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
        "//engine/tablebase:testing",
        "//eval/models",
    ],
)

basil_test(
    name = "tactics_test",
    deps = [
        ":tactics",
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
    ],
)
