load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "foreign",
    srcs = [
        "binary_readers.cc",
        "labelled_line.cc",
        "read_data.cc",
        "readers.h",
        "text_readers.cc",
    ],
    hdrs = [
        "labelled_line.h",
        "layouts.h",
        "read_data.h",
        "reported_score.h",
    ],
    visibility = ["//:programs"],
    deps = [
        "//datagen/format",
        "//engine/base",
        "//engine/board",
        "//engine/io:input",
        "//engine/notation",
        "//engine/pgn:parser",
        "@system//:absl",
    ],
)

basil_test(
    name = "foreign_test",
    deps = [
        ":foreign",
        "//engine/io:testing",
        "//engine/notation:testing",
    ],
)
