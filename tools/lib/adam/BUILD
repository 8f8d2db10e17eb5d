load("//tools/build:cc.bzl", "basil_library")

basil_library(
    name = "adam",
    visibility = ["//tools:__subpackages__"],
    deps = ["//eval/nnue:kernels"],
)
