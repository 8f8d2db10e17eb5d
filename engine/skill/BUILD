load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "skill",
    visibility = ["//:search_users"],
    deps = [
        "//engine/notation",
        "//engine/search",
    ],
)

basil_test(
    name = "skill_test",
    deps = [
        ":skill",
        "//engine/notation",
        "//eval/models",
    ],
)
