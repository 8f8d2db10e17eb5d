load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_proto", "basil_test")

basil_proto(
    name = "checkpoint_proto",
    src = "checkpoint.proto",
)

basil_library(
    name = "tuning",
    deps = [
        ":checkpoint_proto",
        "//datagen/foreign",
        "//datagen/format",
        "//engine/notation",
        "//engine/run",
        "//eval/endgame",
        "//eval/handcrafted",
        "//tools/lib/adam",
        "//tools/lib/html",
    ],
)

basil_program(
    name = "tune",
    deps = [
        ":tuning",
        "//engine/run:encoding_flag",
        "//engine/run:force_flag",
    ],
)

basil_test(
    name = "tune_test",
    deps = [
        ":tuning",
        "//datagen/format:testing",
    ],
)
