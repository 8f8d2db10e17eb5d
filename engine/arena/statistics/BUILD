load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "statistics",
    visibility = ["//:search_users"],
)

basil_test(
    name = "statistics_test",
    deps = [
        ":statistics",
        "//engine/base",
    ],
)
