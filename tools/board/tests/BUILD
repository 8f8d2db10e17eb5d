load("//tools/build:wasm.bzl", "basil_node_test")

# Journeys through the app in Chromium. Their screenshots go to Bazel's test outputs.

JOURNEYS = {
    "analyse_test": [],
    "coaching_test": [],
    "library_test": [
        "//testdata:review.pgn",
        "//testdata:board-storage-v1.json",
        "//testdata:board-storage-v2.jsonl",
    ],
    "play_test": [],
}

[basil_node_test(
    name = name,
    src = name + ".mjs",
    data = ["player.mjs"],
    paths = ["//tools/board"] + files,
) for name, files in JOURNEYS.items()]

test_suite(
    name = "tests",
    tags = ["manual"],
    tests = JOURNEYS.keys(),
)
