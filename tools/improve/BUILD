load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "history_proto",
    src = "history.proto",
)

cc_library(
    name = "loop",
    srcs = [
        "folder.cc",
        "loop.cc",
        "page.cc",
        "promotion.cc",
    ],
    hdrs = [
        "folder.h",
        "loop.h",
        "page.h",
        "promotion.h",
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
        "//engine/io:force_flag",
        "//engine/io:program",
        "//tools/train:flags",
    ],
)

basil_test(
    name = "improve_test",
    size = "medium",
    data = [
        "//testdata:games-v1.pb",
        "//testdata:history-v1.bin",
        "//testdata:network-v1.nnue",
    ],
    deps = [
        ":loop",
        "//engine/io:testing",
        "//eval/nnue:testing",
    ],
)
