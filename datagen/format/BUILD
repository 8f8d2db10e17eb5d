load("//tools/build:cc.bzl", "basil_moved", "basil_proto", "basil_test")

package(default_visibility = [
    "//:outsiders",
    "//:programs",
])

exports_files(["games.proto"])

basil_proto(
    name = "games_proto",
    src = "games.proto",
)

basil_proto(
    name = "positions_proto",
    src = "positions.proto",
)

cc_library(
    name = "format",
    srcs = [
        "positions.cc",
        "reader.cc",
        "record.cc",
        "stored_game.cc",
    ],
    hdrs = [
        "fault.h",
        "positions.h",
        "reader.h",
        "record.h",
        "stored_game.h",
    ],
    deps = [
        ":games_proto",
        ":moved_headers",
        "//engine/base",
        "//engine/board",
        "//engine/game",
        "//engine/io",
        "//engine/io:input",
        "//engine/notation",
        "@system//:absl",
        "@system//:zlib",
    ],
)

cc_library(
    name = "testing",
    testonly = True,
    srcs = ["testing.cc"],
    hdrs = ["testing.h"],
    deps = [
        ":format",
        "//engine/notation:testing",
    ],
)

basil_test(
    name = "format_test",
    data = ["//testdata:games-v1.pb"],
    deps = [
        ":format",
        ":testing",
        "//engine/io:testing",
        "//engine/notation:testing",
    ],
)

basil_moved(
    name = "moved_headers",
    actual = "//engine/io",
    forward_only = True,
    headers = {"appender.h": "engine/io/appender.h"},
)
