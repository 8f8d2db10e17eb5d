load("//tools/build:wasm.bzl", "basil_node_test")
load("//tools/lib/page:page.bzl", "basil_page")

# Manual, because it needs Emscripten.
basil_page(
    name = "board",
    out = "basil.html",
    frame = "frame.html",
    scripts = [
        "core.js",
        "engine_worker.js",
        "controls.js",
        "storage.js",
        "table.js",
        "tree.js",
        "play.js",
        "setup.js",
        "assessment.js",
        "analyse.js",
        "review.js",
        "deck.js",
        "practise.js",
        "main.js",
    ],
    styles = [
        "style.css",
    ],
    tags = ["manual"],
    verbatim = "//tools/board/core",
    visibility = ["//tools/package:__pkg__"],
)

basil_node_test(
    name = "browser_test",
    src = "browser_test.mjs",
    paths = [
        ":board",
        "//testdata:review.pgn",
        "//testdata:board-storage-v1.json",
    ],
    words = ["chromium"],
)
