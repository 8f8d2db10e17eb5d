load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "fit",
    srcs = [
        "fit.cc",
        "outcome_counts.cc",
    ],
    hdrs = [
        "fit.h",
        "outcome_counts.h",
    ],
    deps = [
        "//engine/game",
        "//eval",
        "//eval/wdl",
        "//tools/html",
    ],
)

cc_binary(
    name = "wdl",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":fit",
        "//datagen/format",
        "//engine/io:force_flag",
        "//engine/io:program",
        "//eval/models",
    ],
)

basil_test(
    name = "fit_test",
    deps = [":fit"],
)
