load("//tools/lib/page:page.bzl", "basil_page", "basil_typescript_test")

SOURCES = glob(
    [
        "**/*.css",
        "**/*.ts",
        "**/*.tsx",
    ],
    exclude = ["*_test.ts"],
)

# Manual, because it needs Emscripten.
basil_page(
    name = "board",
    srcs = SOURCES,
    out = "basil.html",
    entry = "main.tsx",
    head = "head.html",
    libraries = [
        "@preact/signals",
        "fake-indexeddb",
        "idb",
        "preact",
        "valibot",
    ],
    script = "//tools/board/core",
    tags = ["manual"],
    visibility = [
        "//tools/board/tests:__pkg__",
        "//tools/package:__pkg__",
    ],
)

basil_typescript_test(
    name = "logic_test",
    srcs = SOURCES,
)
