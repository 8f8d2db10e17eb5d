load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_test")

package(default_visibility = [
    "//tools/board:__subpackages__",
    "//tools/fuzz:__pkg__",
    "//tools/review/post_mortem:__pkg__",
])

basil_program(
    name = "review",
    deps = [
        ":file_review",
        ":game_review",
        "//engine/pgn:flags",
        "//engine/run",
        "//engine/run:force_flag",
        "//engine/tablebase:syzygy",
        "//eval/models",
        "//tools/review/post_mortem",
    ],
)

# What the board page shares.
basil_library(
    name = "game_review",
    exclude = ["review.*"],
    deps = [
        "//engine/pgn:parser",
        "//engine/search",
        "//engine/tablebase",
        "//eval/endgame",
        "//eval/wdl",
        "//tools/review/page:viewer",
        "@system//:json",
    ],
)

basil_library(
    name = "file_review",
    include = ["review"],
    deps = [
        ":game_review",
        "//engine/io:input",
        "//engine/pgn",
        "//engine/run:journal",
        "//eval/models:run_model",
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
    deps = [":game_review"],
)

basil_test(
    name = "tally_test",
    deps = [":game_review"],
)

basil_test(
    name = "explanation_test",
    deps = [
        ":game_review",
        "//eval/models",
    ],
)

basil_test(
    name = "analyst_test",
    deps = [
        ":game_review",
        "//engine/tablebase:testing",
        "//eval/models",
    ],
)

basil_test(
    name = "review_test",
    data = ["//testdata:review.pgn"],
    tags = ["threaded"],
    deps = [
        ":file_review",
        ":game_review",
        "//eval/models",
        "//tools/epd:suite_runner",
    ],
)
