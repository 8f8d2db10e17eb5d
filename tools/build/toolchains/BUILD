# Compilers and libraries for other systems. Each installs itself when first used.

load(":systems.bzl", "SYSTEMS")

package(default_visibility = ["//visibility:public"])

constraint_setting(name = "libraries")

constraint_value(
    name = "libraries_from_source",
    constraint_setting = ":libraries",
)

[[
    platform(
        name = system,
        constraint_values = constraints,
    ),
    toolchain(
        name = system + "_toolchain",
        target_compatible_with = constraints,
        toolchain = "@%s//:%s" % (
            "emscripten" if system == "wasm" else "zig",
            system,
        ),
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    ),
] for system, (os, cpu, _) in SYSTEMS.items() for constraints in [[
    "@platforms//os:" + os,
    "@platforms//cpu:" + cpu,
    ":libraries_from_source",
]]]
