load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "html",
    srcs = [
        "chart.cc",
        "page.cc",
    ],
    hdrs = [
        "chart.h",
        "page.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = ["@system//:absl"],
)

basil_test(
    name = "html_test",
    deps = [":html"],
)
