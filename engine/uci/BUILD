load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "uci",
    visibility = ["//:programs"],
    deps = [
        "//engine",
        "//engine:version",
        "//engine/arena:search_player",
        "//engine/game",
        "//engine/io",
        "//engine/notation",
        "//engine/openings",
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
        "//engine/tablebase:testing",
    ],
)
