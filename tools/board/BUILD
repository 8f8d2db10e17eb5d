load("//tools/lib/page:page.bzl", "basil_page")

# Manual, because it needs Emscripten.
basil_page(
    name = "board",
    out = "basil.html",
    frame = "frame.html",
    scripts = [
        "//tools/lib/page:dom.js",
        "//tools/lib/page:moves.js",
        "//tools/lib/page:board.js",
        "//tools/lib/page:graph.js",
        "//tools/lib/page:move_list.js",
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
        "//tools/lib/page:parts.css",
        "style.css",
    ],
    tags = ["manual"],
    verbatim = "//tools/board/core",
    visibility = ["//tools/package:__pkg__"],
)

sh_test(
    name = "browser_test",
    size = "medium",
    srcs = ["browser_test.mjs"],
    args = [
        "chromium",
        "$(location :board)",
        "$(location //testdata:review.pgn)",
        "$(location //testdata:board-storage-v1.json)",
    ],
    data = [
        ":board",
        "//testdata:board-storage-v1.json",
        "//testdata:review.pgn",
        "//tools/lib/page:browser.mjs",
    ],
    env_inherit = ["PATH"],
    tags = ["manual"],
)
