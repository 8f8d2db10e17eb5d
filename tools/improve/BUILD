load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "history_proto",
    src = "history.proto",
)

cc_library(
    name = "loop",
    srcs = [
        "folder.cc",
        "judge.cc",
        "loop.cc",
        "page.cc",
        "promotion.cc",
        "workers.cc",
    ],
    hdrs = [
        "folder.h",
        "game_settings.h",
        "judge.h",
        "loop.h",
        "page.h",
        "promotion.h",
        "workers.h",
    ],
    deps = [
        ":history_proto",
        "//datagen/format",
        "//datagen/self_play",
        "//engine/io:run_folder",
        "//engine/openings:opening_file",
        "//eval/models",
        "//eval/nnue",
        "//tools/duel",
        "//tools/html",
        "//tools/statistics",
        "//tools/training",
        "@system//:json",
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
        "//engine/openings:flags",
        "//tools/training:flags",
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
        "//engine/notation:testing",
        "//eval/nnue:testing",
    ],
)
