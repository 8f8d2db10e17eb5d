load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = [
    "//tools/board:__subpackages__",
    "//tools/fuzz:__pkg__",
])

cc_binary(
    name = "review",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":file_review",
        ":report",
        "//engine/base",
        "//engine/io:force_flag",
        "//engine/io:program",
        "//engine/pgn:flags",
        "//eval/models",
        "@system//:absl",
    ],
)

cc_library(
    name = "game_review",
    srcs = [
        "game_review.cc",
        "judgement.cc",
        "pace.cc",
        "text.cc",
    ],
    hdrs = [
        "game_review.h",
        "judgement.h",
        "pace.h",
        "reason.h",
        "text.h",
    ],
    deps = [
        "//engine/board",
        "//engine/pgn:parser",
        "//engine/search",
        "//eval/wdl",
        "@system//:absl",
    ],
)

cc_library(
    name = "explanation",
    srcs = [
        "combination.cc",
        "combination.h",
        "endings.cc",
        "endings.h",
        "explanation.cc",
        "material.cc",
        "material.h",
        "motifs.cc",
        "motifs.h",
        "positional.cc",
        "positional.h",
    ],
    hdrs = ["explanation.h"],
    deps = [
        ":game_review",
        "//engine/board",
        "//engine/game",
        "//engine/notation",
        "//engine/search",
        "//eval",
        "//eval/endgame",
        "//eval/handcrafted:tapered",
        "@system//:absl",
    ],
)

cc_library(
    name = "analyst",
    srcs = [
        "analyst.cc",
        "analyst_pool.cc",
    ],
    hdrs = [
        "analyst.h",
        "analyst_pool.h",
    ],
    deps = [
        ":explanation",
        ":game_review",
        "//engine/board",
        "//engine/search",
    ],
)

cc_library(
    name = "report",
    srcs = [
        "annotation.cc",
        "page_data.cc",
        "report.cc",
        "tally.cc",
    ],
    hdrs = [
        "annotation.h",
        "page_data.h",
        "report.h",
        "tally.h",
    ],
    deps = [
        ":game_review",
        "//engine/base",
        "//engine/io",
        "//engine/notation",
        "//engine/pgn:parser",
        "//engine/search",
        "//tools/review/page:viewer",
        "@system//:absl",
        "@system//:json",
    ],
)

cc_library(
    name = "saved_review",
    srcs = ["saved_review.cc"],
    hdrs = ["saved_review.h"],
    deps = [
        ":game_review",
        "//engine/io",
        "@system//:json",
    ],
)

cc_library(
    name = "file_review",
    srcs = ["review.cc"],
    hdrs = ["review.h"],
    deps = [
        ":analyst",
        ":report",
        ":saved_review",
        "//engine/base",
        "//engine/io:input",
        "//engine/io:journal",
        "//engine/pgn",
        "//eval/models:run_model",
        "@system//:absl",
    ],
)

basil_test(
    name = "pace_test",
    data = ["//testdata:cases"],
    deps = [
        ":game_review",
        "//engine/pgn",
    ],
)

basil_test(
    name = "verdict_test",
    deps = [
        ":explanation",
        ":game_review",
        "//engine/notation:testing",
        "//eval/models",
    ],
)

basil_test(
    name = "review_test",
    data = ["//testdata:review.pgn"],
    tags = ["threaded"],
    deps = [
        ":file_review",
        ":report",
        "//engine/io:testing",
        "//engine/notation:testing",
        "//eval/models",
        "//tools/epd:examiner",
    ],
)
