load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "targets",
    srcs = [
        "binary_targets.cc",
        "text_targets.cc",
        "tool_targets.cc",
    ],
    hdrs = ["targets.h"],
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
        "//tools/epd:examiner",
        "//tools/match:runner",
        "//tools/review:saved_review",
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
