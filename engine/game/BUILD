load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = [
    "//:everything",
    "//:outsiders",
])

basil_library(
    name = "game",
    deps = [
        "//engine/board",
    ],
)

basil_test(
    name = "game_test",
    deps = [
        ":game",
    ],
)
