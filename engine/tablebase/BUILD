load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = ["//:everything"])

basil_library(
    name = "tablebase",
    include = [
        "root_ranking",
        "tablebase",
    ],
    deps = [
        "//engine/board",
        "//engine/game",
    ],
)

basil_library(
    name = "fathom",
    srcs = select({
        "@system//:fathom_from_source": ["fathom_built_in.cc"],
        "//conditions:default": ["fathom_shared.cc"],
    }),
    include = [
        "crash_guard*",
        "fathom",
    ],
    visibility = ["//visibility:private"],
    deps = [
        "//engine/io",
        "@system//:fathom",
    ],
)

cc_library(
    name = "syzygy",
    srcs = select({
        "@platforms//os:emscripten": ["syzygy_missing.cc"],
        "//conditions:default": [
            "syzygy.cc",
            "table_file.cc",
            "table_file.h",
        ],
    }),
    hdrs = ["syzygy.h"],
    deps = [
        ":tablebase",
        "//engine/base",
        "//engine/board",
        "//engine/io",
        "//engine/notation",
        "@system//:absl",
    ] + select({
        "@platforms//os:emscripten": [],
        "//conditions:default": [":fathom"],
    }),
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
    ],
)
