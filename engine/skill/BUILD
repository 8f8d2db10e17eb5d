load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "skill",
    srcs = [
        "habits.cc",
        "skill.cc",
    ],
    hdrs = [
        "habits.h",
        "skill.h",
    ],
    visibility = ["//:search_users"],
    deps = [
        "//engine/base",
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
