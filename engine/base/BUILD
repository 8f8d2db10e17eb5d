load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "base",
    srcs = [
        "large_memory.cc",
        "thread_team.cc",
    ],
    hdrs = [
        "aligned_vector.h",
        "check.h",
        "fixed_vector.h",
        "large_memory.h",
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
