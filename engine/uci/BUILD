load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "uci",
    srcs = [
        "commands.cc",
        "dispatcher.cc",
        "genfens.cc",
        "options.cc",
        "replies.cc",
        "session.cc",
    ],
    hdrs = [
        "commands.h",
        "dispatcher.h",
        "genfens.h",
        "options.h",
        "replies.h",
        "session.h",
    ],
    visibility = ["//:programs"],
    deps = [
        "//engine:version",
        "//engine/game",
        "//engine/io",
        "//engine/notation",
        "//engine/search",
        "//engine/search:bench",
        "//eval/models",
    ],
)

basil_test(
    name = "uci_test",
    data = ["//testdata:weights-v1.txt"],
    tags = ["threaded"],
    deps = [":uci"],
)
