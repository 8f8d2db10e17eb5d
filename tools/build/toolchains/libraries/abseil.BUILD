load("@basil//tools/build/toolchains:amalgamate.bzl", "joined_sources")

package(default_visibility = ["//visibility:public"])

alias(
    name = "licence",
    actual = "LICENSE",
)

# Their private names are used in other files too.
APART = [
    "absl/strings/numbers.cc",
    "absl/time/internal/cctz/src/time_zone_posix.cc",
    "absl/time/time.cc",
]

JOINED = glob(
    ["absl/%s/**/*.cc" % folder for folder in "base container debugging flags hash numeric profiling status strings synchronization time types".split(" ")],
    exclude = APART + ["**/*%s*" % word for word in "benchmark examine_stack failure_signal leak_check print_hash scoped_set_env stack_consumption test".split(" ")],
)

joined_sources(
    name = "joined",
    srcs = JOINED,
)

cc_library(
    name = "absl",
    srcs = APART + [":joined"],
    hdrs = glob([
        "absl/**/*.h",
        "absl/**/*.inc",
    ]),
    copts = [
        "-O2",
        "-w",
    ] + select({
        # Without it, musl lacks off64_t.
        "@platforms//os:linux": ["-D_LARGEFILE64_SOURCE"],
        "//conditions:default": [],
    }),
    includes = ["."],
    textual_hdrs = JOINED,
    alwayslink = True,
)
