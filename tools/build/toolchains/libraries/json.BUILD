package(default_visibility = ["//visibility:public"])

alias(
    name = "licence",
    actual = "LICENSE.MIT",
)

cc_library(
    name = "json",
    hdrs = glob(["include/**"]),
    includes = ["include"],
)
