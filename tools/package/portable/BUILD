# Single files that need nothing installed, for the systems of //tools/build/toolchains.

load("//tools/build/toolchains:amalgamate.bzl", "amalgamation")
load("//tools/build/toolchains:cross.bzl", "cross_built")

package(default_visibility = ["//tools/package:__pkg__"])

# From the oldest processors to the newest.
LEVELS = [
    (
        "sse2",
        ["-mcpu=x86_64"],
    ),
    (
        "sse4",
        ["-mcpu=x86_64_v2"],
    ),
    (
        "avx2",
        [
            "-mcpu=x86_64_v3",
            "-DBASIL_SLOW_PEXT",
        ],
    ),
    (
        "pext",
        ["-mcpu=x86_64_v3"],
    ),
    (
        "avx512",
        ["-mcpu=x86_64_v4"],
    ),
]

LIBRARIES = ["@system//:" + name for name in ("absl", "protobuf", "zlib")]

MANIFEST = select({
    "@platforms//os:windows": ["$(location utf8.manifest)"],
    "//conditions:default": [],
})

SYSTEM_SET_UP = select({
    "@platforms//os:macos": ["threads_macos.cc"],
    "@platforms//os:windows": ["console_windows.cc"],
    "//conditions:default": [],
})

cc_library(
    name = "level",
    srcs = ["level.cc"],
    tags = ["manual"],
    deps = [
        "//engine/board",
        "//engine/uci",
    ],
)

amalgamation(
    name = "level_code",
    tags = ["manual"],
    deps = [":level"],
)

[cc_library(
    name = level,
    srcs = [":level_code"],
    copts = flags + ["-Werror=global-constructors"],
    local_defines = [
        "BASIL_ONE_OF_SEVERAL_LEVELS",
        "basil=basil_" + level,
    ],
    tags = ["manual"],
    deps = [":level_code"],
    alwayslink = True,
) for level, flags in LEVELS]

# The levels share the library templates that they use, and the linker keeps the first
# copy of each. So the libraries come first, and then the levels in their order.
cc_binary(
    name = "x86_64_engine",
    srcs = ["choose_level.cc"] + SYSTEM_SET_UP,
    additional_linker_inputs = ["utf8.manifest"],
    linkopts = MANIFEST,
    tags = ["manual"],
    deps = LIBRARIES + [
        "//tools/package:processor",
        "@system//:fathom",
    ] + [level for level, _ in LEVELS],
)

amalgamation(
    name = "engine_code",
    tags = ["manual"],
    deps = ["//engine:basil"],
)

cc_binary(
    name = "arm64_engine",
    srcs = [":engine_code"] + SYSTEM_SET_UP,
    tags = ["manual"],
    deps = LIBRARIES + [
        ":engine_code",
        "@system//:fathom",
    ],
)

amalgamation(
    name = "review_code",
    tags = ["manual"],
    deps = ["//tools/review"],
)

# Its flags are registered before `main`, so it has one level.
cc_binary(
    name = "review",
    srcs = [":review_code"] + SYSTEM_SET_UP,
    additional_linker_inputs = ["utf8.manifest"],
    copts = ["-mcpu=x86_64_v2"],
    linkopts = MANIFEST,
    tags = ["manual"],
    deps = LIBRARIES + [
        ":review_code",
        "@system//:fathom",
        "@system//:libarchive",
        "@system//:zstd",
    ],
)

[cross_built(
    name = name,
    out = out,
    program = program,
    system = out.split("/")[0],
) for name, program, out in [
    ("linux_arm64", ":arm64_engine", "linux_arm64/basil"),
    ("linux_x86_64", ":x86_64_engine", "linux_x86_64/basil"),
    ("macos_arm64", ":arm64_engine", "macos_arm64/basil"),
    ("macos_x86_64", ":x86_64_engine", "macos_x86_64/basil"),
    ("windows", ":x86_64_engine", "windows/basil.exe"),
    ("windows_review", ":review", "windows/basil-review.exe"),
]]

sh_test(
    name = "windows_test",
    size = "medium",
    srcs = ["windows_test.sh"],
    args = [
        "$(location :windows)",
        "$(location :windows_review)",
    ],
    data = [
        ":windows",
        ":windows_review",
        "//engine:bench_nodes.txt",
        "//engine:bench_test.sh",
        "//testdata:network-v1.nnue",
        "//testdata:review.pgn",
    ],
    tags = ["manual"],
)

# Each processor but the last picks another level.
[sh_test(
    name = name + "_test",
    size = "medium",
    srcs = ["//engine:bench_test.sh"],
    args = [
        emulator,
        "$(location %s)" % program,
    ],
    data = [
        program,
        "//engine:bench_nodes.txt",
    ],
    tags = ["manual"],
) for name, emulator, program in [
    ("sse2", "qemu-x86_64 -cpu qemu64", ":linux_x86_64"),
    ("sse4", "qemu-x86_64 -cpu Nehalem", ":linux_x86_64"),
    ("avx2", "qemu-x86_64 -cpu EPYC", ":linux_x86_64"),
    ("pext", "qemu-x86_64 -cpu Haswell", ":linux_x86_64"),
    ("arm64", "qemu-aarch64", ":linux_arm64"),
]]
