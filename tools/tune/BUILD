load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "checkpoint_proto",
    src = "checkpoint.proto",
)

cc_library(
    name = "tuning",
    srcs = [
        "checkpoint.cc",
        "dataset.cc",
        "labelled_text.cc",
        "optimizer.cc",
        "real_model.cc",
        "report.cc",
        "sample.cc",
        "tuner.cc",
    ],
    hdrs = [
        "checkpoint.h",
        "dataset.h",
        "labelled_text.h",
        "optimizer.h",
        "real_model.h",
        "report.h",
        "sample.h",
        "tuner.h",
    ],
    deps = [
        ":checkpoint_proto",
        "//datagen/foreign",
        "//datagen/format",
        "//engine/io:program",
        "//engine/io:run_folder",
        "//engine/notation",
        "//eval/endgame",
        "//eval/handcrafted",
        "//tools/html",
    ],
)

cc_binary(
    name = "tune",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":tuning",
        "//engine/io:encoding_flag",
        "//engine/io:force_flag",
    ],
)

basil_test(
    name = "tune_test",
    deps = [
        ":tuning",
        "//datagen/format:testing",
        "//engine/io:testing",
        "//engine/notation:testing",
    ],
)
