load("//tools/build:cc.bzl", "basil_embed")
load("//tools/lib/page:page.bzl", "basil_page")

basil_page(
    name = "viewer_page",
    out = "viewer_page.html",
    frame = "frame.html",
    scripts = [
        "//tools/lib/page:dom.js",
        "//tools/lib/page:moves.js",
        "//tools/lib/page:board.js",
        "//tools/lib/page:graph.js",
        "//tools/lib/page:move_list.js",
        "data.js",
        "labels.js",
        "long_list.js",
        "game_list.js",
        "overview.js",
        "examples.js",
        "place.js",
        "verdict.js",
        "game.js",
        "main.js",
    ],
    styles = [
        "//tools/lib/page:parts.css",
        "lists.css",
        "game.css",
    ],
)

basil_embed(
    name = "viewer",
    src = "viewer_page.html",
    function = "ViewerHtml",
    visibility = [
        "//tools/board/core:__pkg__",
        "//tools/review:__pkg__",
    ],
)

# Manual, because they need a browser and `npm ci`.
[sh_test(
    name = name,
    size = "medium",
    srcs = ["browser_test.mjs"],
    args = [
        browser,
        "$(location //tools/review)",
        "$(location //testdata:review.pgn)",
    ],
    data = [
        "//testdata:review.pgn",
        "//tools/lib/page:browser.mjs",
        "//tools/review",
    ],
    env_inherit = ["PATH"],
    tags = ["manual"],
) for name, browser in [
    ("browser_test", "chromium"),
    ("firefox_test", "firefox"),
]]
