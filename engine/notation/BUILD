load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = [
    "//:everything",
    "//:outsiders",
])

basil_library(
    name = "notation",
    deps = [
        "//engine/board",
        "//engine/io",
    ],
)

basil_library(
    name = "testing",
    testonly = True,
    include = ["testing"],
    deps = [
        ":notation",
        "//engine/game",
    ],
)

basil_test(
    name = "notation_test",
    deps = [
        ":notation",
    ],
)
