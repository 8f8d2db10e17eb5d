load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "targets",
    srcs = [
        "binary_targets.cc",
        "text_targets.cc",
    ],
    hdrs = ["targets.h"],
    deps = [
        "//datagen/format",
        "//engine/book",
        "//engine/notation",
        "//engine/pgn",
        "//engine/uci",
        "//eval/nnue",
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
