load("//tools/build:cc.bzl", "basil_embed")

PARTS = [
    "board.js",
    "dom.js",
    "game.js",
    "graph.js",
    "overview.js",
    "pieces.svg",
    "router.js",
    "style.css",
]

# Each part goes below the line of frame.html that names it after an @.
genrule(
    name = "viewer_html",
    srcs = ["frame.html"] + PARTS,
    outs = ["viewer.html"],
    cmd = "sed %s $(location frame.html) >$@" %
          " ".join(["-e '/@%s/r $(location %s)'" % (part, part) for part in PARTS]),
)

basil_embed(
    name = "viewer",
    src = "viewer.html",
    function = "ViewerHtml",
    visibility = ["//tools/review:__pkg__"],
)

# Manual, because it needs Node.js and Chromium.
sh_test(
    name = "browser_test",
    size = "medium",
    srcs = ["browser_test.mjs"],
    args = [
        "$(location //tools/review)",
        "$(location //testdata:review.pgn)",
    ],
    data = [
        "chromium.mjs",
        "//testdata:review.pgn",
        "//tools/review",
    ],
    tags = ["manual"],
)
