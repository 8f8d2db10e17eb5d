load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = ["//:everything"])

INPUT = [
    "decompress",
    "file_list",
    "input",
    "transcoder*",
]

basil_library(
    name = "io",
    exclude = [stem + ".*" for stem in INPUT + [
        "sealed_message",
        "shuffler",
    ]],
    deps = ["@system//:zlib"],
)

# Apart from the rest, so that the engine does not link libarchive.
basil_library(
    name = "input",
    include = INPUT,
    deps = [
        ":io",
        "@system//:libarchive",
        "@system//:zstd",
    ],
)

basil_library(
    name = "sealed_message",
    include = ["sealed_message"],
    deps = [
        ":io",
        "@system//:protobuf",
    ],
)

basil_library(
    name = "shuffler",
    include = ["shuffler"],
    deps = [":io"],
)

cc_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    deps = [":io"],
)

basil_test(
    name = "io_test",
    deps = [
        ":io",
    ],
)

basil_test(
    name = "input_test",
    data = ["//testdata:packed_files"],
    deps = [
        ":input",
    ],
)

basil_test(
    name = "overwrite_test",
    deps = [
        ":io",
    ],
)
