# What Basil's web pages share: the board, the move list and the graph.

exports_files(
    glob([
        "*.css",
        "*.js",
        "*.mjs",
        "*.svg",
    ]),
    visibility = [
        "//:tools",
        "//engine/wasm:__pkg__",
    ],
)
