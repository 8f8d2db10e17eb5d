load("//tools/build:cc.bzl", "basil_benchmark", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "board",
    srcs = [
        "attacks.cc",
        "movegen.cc",
        "perft.cc",
        "position.cc",
        "see.cc",
        "setup.cc",
    ],
    hdrs = [
        "attacks.h",
        "bitboard.h",
        "move.h",
        "movegen.h",
        "perft.h",
        "position.h",
        "see.h",
        "setup.h",
        "types.h",
        "zobrist.h",
    ],
    deps = [
        "//engine/base",
        "@system//:absl",
    ],
)

[
    basil_test(
        name = name,
        deps = [
            ":board",
            "//engine/notation:testing",
        ],
    )
    for name in [
        "movegen_test",
        "position_test",
        "see_test",
    ]
]

basil_benchmark(
    name = "board_benchmark",
    deps = [
        ":board",
        "//engine/notation:testing",
    ],
)
