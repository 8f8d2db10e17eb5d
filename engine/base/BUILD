load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "base",
    srcs = [
        "large_memory.cc",
        "thread_team.cc",
    ] + select({
        "@platforms//os:linux": ["large_memory_linux.cc"],
        "@platforms//os:windows": ["large_memory_windows.cc"],
        "//conditions:default": ["large_memory_posix.cc"],
    }),
    hdrs = glob(["*.h"]),
    deps = ["@system//:absl"],
)

basil_test(
    name = "base_test",
    tags = ["threaded"],
    deps = [":base"],
)
