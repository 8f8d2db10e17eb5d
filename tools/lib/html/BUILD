load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "html",
    visibility = ["//tools:__subpackages__"],
)

basil_test(
    name = "html_test",
    deps = [":html"],
)
