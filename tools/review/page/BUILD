load("//tools/build:cc.bzl", "basil_embed")
load("//tools/build:wasm.bzl", "basil_node_test")
load("//tools/lib/page:page.bzl", "basil_page")

basil_page(
    name = "viewer_page",
    srcs = ["data.ts"],
    out = "viewer_page.html",
    entry = "main.tsx",
    head = "head.html",
    libraries = [
        "preact",
        "@preact/signals",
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

[basil_node_test(
    name = name,
    src = "browser_test.mjs",
    paths = [
        "//tools/review",
        "//testdata:review.pgn",
    ],
    words = [browser],
) for name, browser in [
    ("browser_test", "chromium"),
    ("firefox_test", "firefox"),
]]
