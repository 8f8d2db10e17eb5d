load("//tools/build:cc.bzl", "basil_benchmark", "basil_test")

package(default_visibility = [
    "//:everything",
    "//:outsiders",
])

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

basil_test(
    name = "board_test",
    srcs = [
        "movegen_test.cc",
        "position_test.cc",
        "see_test.cc",
    ],
    deps = [
        ":board",
        "//engine/notation:testing",
    ],
)

basil_benchmark(
    name = "board_benchmark",
    deps = [
        ":board",
        "//engine/notation:testing",
    ],
)
