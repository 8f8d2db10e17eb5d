load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "history_proto",
    src = "history.proto",
)

cc_library(
    name = "loop",
    srcs = [
        "loop.cc",
        "page.cc",
    ],
    hdrs = [
        "loop.h",
        "page.h",
    ],
    deps = [
        ":history_proto",
        "//datagen:generate",
        "//datagen/format",
        "//eval/models",
        "//eval/nnue",
        "//tools/duel",
        "//tools/html",
        "//tools/match:statistics",
        "//tools/train:trainer",
    ],
)

cc_binary(
    name = "improve",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":loop",
        "//engine/io:program",
    ],
)

basil_test(
    name = "improve_test",
    size = "medium",
    data = [
        "//testdata:history-v1.bin",
        "//testdata:network-v1.nnue",
    ],
    deps = [
        ":loop",
        "//engine/io:testing",
    ],
)
