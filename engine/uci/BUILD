load("//tools/build:cc.bzl", "basil_moved", "basil_test")

cc_library(
    name = "uci",
    srcs = [
        "commands.cc",
        "dispatcher.cc",
        "genfens.cc",
        "program.cc",
        "replies.cc",
        "session.cc",
    ],
    hdrs = [
        "commands.h",
        "dispatcher.h",
        "genfens.h",
        "program.h",
        "replies.h",
        "session.h",
    ],
    visibility = ["//:programs"],
    deps = [
        ":moved_headers",
        "//engine",
        "//engine:version",
        "//engine/game",
        "//engine/io",
        "//engine/notation",
        "//engine/openings",
        "//engine/play:search_player",
        "//engine/search",
        "//engine/search:bench",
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

basil_moved(
    name = "moved_headers",
    actual = "//engine:options",
    forward_only = True,
    headers = {"options.h": "engine/options.h"},
)
