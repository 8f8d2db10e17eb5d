load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:search_users"])

cc_library(
    name = "openings",
    srcs = ["openings.cc"],
    hdrs = ["openings.h"],
    deps = [
        "//engine/book",
        "//engine/notation",
        "//engine/pgn:parser",
    ],
)

cc_library(
    name = "opening_file",
    srcs = ["opening_file.cc"],
    hdrs = ["opening_file.h"],
    deps = [
        ":openings",
        "//engine/io:input",
    ],
)

cc_library(
    name = "flags",
    srcs = ["flags.cc"],
    hdrs = ["flags.h"],
    deps = [
        ":opening_file",
        "//engine/io:program",
        "//engine/pgn:flags",
    ],
)

basil_test(
    name = "openings_test",
    deps = [
        ":opening_file",
        "//engine/io:testing",
        "//engine/notation:testing",
    ],
)
