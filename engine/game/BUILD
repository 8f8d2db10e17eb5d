load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = [
    "//:everything",
    "//:outsiders",
])

cc_library(
    name = "game",
    srcs = [
        "adjudicator.cc",
        "game.cc",
        "random_opening.cc",
    ],
    hdrs = [
        "adjudicator.h",
        "game.h",
        "random_opening.h",
    ],
    deps = [
        "//engine/base",
        "//engine/board",
    ],
)

basil_test(
    name = "game_test",
    deps = [
        ":game",
        "//engine/notation:testing",
    ],
)
