load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = [
    "//:everything",
    "//:outsiders",
])

cc_library(
    name = "notation",
    srcs = [
        "epd.cc",
        "fen.cc",
        "move_text.cc",
        "typography.cc",
    ],
    hdrs = [
        "epd.h",
        "fen.h",
        "move_text.h",
        "typography.h",
    ],
    deps = [
        "//engine/base",
        "//engine/board",
        "//engine/io",
        "@system//:absl",
    ],
)

cc_library(
    name = "testing",
    testonly = True,
    srcs = ["testing.cc"],
    hdrs = ["testing.h"],
    deps = [
        ":notation",
        "//engine/game",
    ],
)

basil_test(
    name = "notation_test",
    deps = [
        ":notation",
        ":testing",
        "//engine/io:testing",
    ],
)
