load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = ["//:everything"])

basil_library(
    name = "book",
    deps = [
        "//engine/board",
        "//engine/game",
        "//engine/io",
    ],
)

basil_test(
    name = "book_test",
    deps = [
        ":book",
    ],
)
