load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "skill",
    srcs = ["skill.cc"],
    hdrs = ["skill.h"],
    visibility = ["//:search_users"],
    deps = [
        "//engine/base",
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
