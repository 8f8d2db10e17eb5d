load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "statistics",
    srcs = [
        "ratings.cc",
        "statistics.cc",
    ],
    hdrs = [
        "ratings.h",
        "statistics.h",
    ],
    visibility = ["//tools:__subpackages__"],
)

basil_test(
    name = "statistics_test",
    deps = [
        ":statistics",
        "//engine/base",
    ],
)
