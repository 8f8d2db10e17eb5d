# Tests that run several programs as a user would.

sh_test(
    name = "files_test",
    srcs = ["files_test.sh"],
    data = [
        "//datagen",
        "//engine:basil",
        "//testdata:games-v1.pb",
        "//testdata:network-v1.nnue",
        "//testdata:review.pgn",
        "//testdata:typed_games",
        "//tools/book",
        "//tools/data",
        "//tools/improve",
        "//tools/match",
        "//tools/perft",
        "//tools/review",
        "//tools/spsa",
        "//tools/train",
        "//tools/tune",
        "//tools/wdl",
    ],
)

sh_test(
    name = "resume_test",
    srcs = ["resume_test.sh"],
    data = [
        "//engine:basil",
        "//testdata:games-v1.pb",
        "//testdata:perft.epd",
        "//testdata:review.pgn",
        "//testdata:tuning-v1.ckpt",
        "//tools/epd",
        "//tools/match",
        "//tools/review",
        "//tools/tune",
    ],
)
