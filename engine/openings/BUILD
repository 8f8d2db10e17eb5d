load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = ["//:search_users"])

basil_library(
    name = "openings",
    include = ["openings"],
    deps = [
        "//engine/book",
        "//engine/notation",
        "//engine/pgn:parser",
    ],
)

basil_library(
    name = "opening_file",
    include = ["opening_file"],
    deps = [
        ":openings",
        "//engine/io:input",
    ],
)

basil_library(
    name = "flags",
    include = ["flags"],
    deps = [
        ":opening_file",
        "//engine/pgn:flags",
        "//engine/run",
    ],
)

basil_test(
    name = "openings_test",
    deps = [
        ":opening_file",
    ],
)
