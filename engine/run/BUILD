load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = ["//:everything"])

basil_library(
    name = "run",
    exclude = [
        "*_flag.*",
        "journal.*",
    ],
    deps = [
        "//engine:version",
        "//engine/io:sealed_message",
    ],
)

# Apart, so that --help lists only the flags that a program uses.
[basil_library(
    name = name,
    include = [name],
) for name in ("encoding_flag", "force_flag")]

basil_library(
    name = "journal",
    include = ["journal"],
    deps = [
        ":run",
        "@system//:json",
    ],
)

[basil_test(
    name = name,
    data = ["//testdata:journal-v1.txt"],
    deps = [
        ":journal",
    ],
) for name in ("journal_test", "no_locks_test")]
