cc_binary(
    name = "list_moves",
    srcs = ["list_moves.cc"],
    deps = [
        "@basil//engine/board",
        "@basil//engine/notation",
    ],
)

cc_binary(
    name = "best_move",
    srcs = ["best_move.cc"],
    deps = [
        "@basil//engine",
        "@basil//engine/notation",
    ],
)

cc_binary(
    name = "final_positions",
    srcs = ["final_positions.cc"],
    deps = [
        "@basil//engine/notation",
        "@basil//engine/pgn",
    ],
)

cc_binary(
    name = "labelled_positions",
    srcs = ["labelled_positions.cc"],
    deps = [
        "@basil//datagen/format",
        "@basil//engine/notation",
    ],
)

# All four in a shared library, as a plug-in or another language's binding needs.
cc_binary(
    name = "libbasil.so",
    linkopts = ["-Wl,--no-undefined"],
    linkshared = True,
    deps = [":plugin"],
)

cc_library(
    name = "plugin",
    srcs = ["plugin.cc"],
    deps = [
        "@basil//datagen/format",
        "@basil//engine",
        "@basil//engine/pgn",
    ],
    alwayslink = True,
)

sh_test(
    name = "examples_test",
    size = "small",
    srcs = ["examples_test.sh"],
    data = [
        ":best_move",
        ":final_positions",
        ":labelled_positions",
        ":libbasil.so",
        ":list_moves",
        "@basil//testdata:games-v1.pb",
    ],
)
