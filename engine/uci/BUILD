load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "uci",
    srcs = [
        "commands.cc",
        "dispatcher.cc",
        "genfens.cc",
        "handicap.cc",
        "options.cc",
        "own_book.cc",
        "replies.cc",
        "session.cc",
    ],
    hdrs = [
        "commands.h",
        "dispatcher.h",
        "genfens.h",
        "handicap.h",
        "options.h",
        "own_book.h",
        "replies.h",
        "session.h",
    ],
    visibility = ["//:programs"],
    deps = [
        "//engine:version",
        "//engine/book",
        "//engine/game",
        "//engine/io",
        "//engine/notation",
        "//engine/search",
        "//engine/search:bench",
        "//engine/skill",
        "//engine/tablebase:syzygy",
        "//eval/models",
        "//eval/wdl",
    ],
)

basil_test(
    name = "uci_test",
    data = ["//testdata:weights-v1.txt"],
    tags = ["threaded"],
    deps = [
        ":uci",
        "//engine/io:testing",
        "//engine/tablebase:testing",
    ],
)
