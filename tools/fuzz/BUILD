load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "targets",
    exclude = ["fuzzer.*"],
    deps = [
        "//datagen/foreign",
        "//datagen/format",
        "//engine/book",
        "//engine/notation",
        "//engine/openings",
        "//engine/pgn",
        "//engine/uci",
        "//eval/nnue",
        "//tools/board/core:service",
        "//tools/epd:suite_runner",
        "//tools/match:runner",
        "//tools/review:game_review",
    ],
)

# Needs --config=fuzz; see `run`.
cc_binary(
    name = "fuzzer",
    srcs = ["fuzzer.cc"],
    linkopts = ["-fsanitize=fuzzer"],
    tags = ["manual"],
    deps = [":targets"],
)

basil_test(
    name = "replay_test",
    data = ["//testdata:fuzz_inputs"],
    deps = [":targets"],
)
