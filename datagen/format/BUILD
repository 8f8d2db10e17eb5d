load("//tools/build:cc.bzl", "basil_library", "basil_proto", "basil_test")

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

basil_library(
    name = "format",
    deps = [
        ":games_proto",
        "//engine/board",
        "//engine/game",
        "//engine/io",
        "//engine/io:input",
        "//engine/notation",
        "@system//:zlib",
    ],
)

basil_library(
    name = "testing",
    testonly = True,
    include = ["testing"],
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
    ],
)
