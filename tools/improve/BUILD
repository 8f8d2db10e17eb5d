load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_proto", "basil_test")

basil_proto(
    name = "history_proto",
    src = "history.proto",
)

basil_library(
    name = "loop",
    deps = [
        ":history_proto",
        "//datagen/format",
        "//datagen/self_play",
        "//engine/arena:duel",
        "//engine/arena/statistics",
        "//engine/openings:opening_file",
        "//engine/run",
        "//eval/models",
        "//eval/nnue",
        "//tools/lib/html",
        "//tools/train:training",
        "@system//:json",
    ],
)

basil_program(
    name = "improve",
    deps = [
        ":loop",
        "//engine/openings:flags",
        "//engine/run",
        "//engine/run:force_flag",
        "//tools/train:flags",
    ],
)

basil_library(
    name = "testing",
    testonly = True,
    include = ["testing"],
    deps = [
        ":loop",
        "//engine/io:testing",
    ],
)

basil_test(
    name = "improve_test",
    size = "medium",
    srcs = [
        "judge_test.cc",
        "loop_test.cc",
        "work_queue_test.cc",
    ],
    data = [
        "//testdata:games-v1.pb",
        "//testdata:history-v1.bin",
        "//testdata:network-v1.nnue",
    ],
    deps = [
        ":loop",
        ":testing",
        "//datagen/format:testing",
        "//eval/nnue:testing",
    ],
)
