load(":page.bzl", "basil_typescript_test")

# What Basil's web pages share: the game view with its board, move list and graph, and the overview of many reviews.

package(default_visibility = ["//:tools"])

filegroup(
    name = "sources",
    srcs = glob(
        [
            "*.css",
            "*.ts",
            "*.tsx",
        ],
        exclude = ["*_test.ts"],
    ),
)

exports_files(
    [
        "browser.mjs",
        "pieces.svg",
    ],
    visibility = [
        "//:tools",
        "//engine/wasm:__pkg__",
    ],
)

basil_typescript_test(name = "game_test")
