# Tests that run several programs as a user would.

[sh_test(
    name = name,
    srcs = [name + ".sh"],
    data = [
        "common.sh",
        "//datagen",
        "//engine:basil",
        "//testdata:samples",
        "//tools/book",
        "//tools/data",
        "//tools/epd",
        "//tools/improve",
        "//tools/match",
        "//tools/perft",
        "//tools/review",
        "//tools/spsa",
        "//tools/train",
        "//tools/tune",
        "//tools/wdl",
    ],
) for name in (
    "defaults_test",
    "files_test",
    "lab_test",
    "resume_test",
)]
