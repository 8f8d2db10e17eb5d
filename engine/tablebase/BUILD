load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "tablebase",
    srcs = [
        "root_ranking.cc",
        "tablebase.cc",
    ],
    hdrs = [
        "root_ranking.h",
        "tablebase.h",
    ],
    deps = [
        "//engine/board",
        "//engine/game",
        "@system//:absl",
    ],
)

cc_library(
    name = "syzygy",
    srcs = [
        "crash_guard.cc",
        "crash_guard.h",
        "syzygy.cc",
        "table_file.cc",
        "table_file.h",
    ],
    hdrs = ["syzygy.h"],
    linkopts = ["-ldl"],
    deps = [
        ":tablebase",
        "//engine/base",
        "//engine/board",
        "//engine/io",
        "//engine/notation",
        "@system//:absl",
    ],
)

cc_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    deps = [
        ":tablebase",
        "//engine/io:testing",
    ],
)

basil_test(
    name = "tablebase_test",
    deps = [
        ":syzygy",
        ":tablebase",
        ":testing",
        "//engine/notation:testing",
    ],
)
