load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "book",
    srcs = [
        "book.cc",
        "polyglot.cc",
        "polyglot_random.inc",
    ],
    hdrs = [
        "book.h",
        "polyglot.h",
    ],
    deps = [
        "//engine/base",
        "//engine/board",
        "//engine/game",
        "//engine/io",
        "@system//:absl",
    ],
)

basil_test(
    name = "book_test",
    deps = [
        ":book",
        "//engine/io:testing",
        "//engine/notation:testing",
    ],
)
