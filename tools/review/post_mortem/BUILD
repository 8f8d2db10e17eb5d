load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "post_mortem",
    visibility = ["//tools/review:__pkg__"],
    deps = ["//tools/review:game_review"] + select({
        "@platforms//os:windows": [],
        "//conditions:default": ["//engine/arena/uci_client"],
    }),
)

basil_test(
    name = "post_mortem_test",
    deps = [":post_mortem"],
)
