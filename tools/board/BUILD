load("//tools/page:page.bzl", "basil_page")

# Manual, because it needs Emscripten.
basil_page(
    name = "board",
    out = "basil.html",
    frame = "frame.html",
    scripts = [
        "//tools/page:dom.js",
        "//tools/page:moves.js",
        "//tools/page:board.js",
        "//tools/page:graph.js",
        "//tools/page:move_list.js",
        "core.js",
        "thinker.js",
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
        "//tools/page:parts.css",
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
        "//tools/page:browser.mjs",
    ],
    env_inherit = ["PATH"],
    tags = ["manual"],
)
