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
    hdrs = [
        "aligned_vector.h",
        "check.h",
        "fixed_vector.h",
        "large_memory.h",
        "minimum.h",
        "profiled.h",
        "random.h",
        "status_macros.h",
        "thread_team.h",
        "threads.h",
    ],
    deps = ["@system//:absl"],
)

basil_test(
    name = "base_test",
    tags = ["threaded"],
    deps = [":base"],
)
