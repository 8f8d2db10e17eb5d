"""Macros for what runs in a browser or in Node."""

load("//tools/build/toolchains:amalgamate.bzl", "amalgamation")
load("//tools/build/toolchains:cross.bzl", "cross_built")

def basil_wasm(name, out, main, library, linkopts, linker_inputs = [], **kwargs):
    """The script `out`, which holds `main` and `library` as WebAssembly that can pause a search."""
    amalgamation(name = name + "_code", tags = ["manual"], deps = [library])
    native.cc_binary(
        name = name + "_module.js",
        srcs = [main, name + "_code"],
        additional_linker_inputs = linker_inputs,
        linkopts = linkopts + ["-sASYNCIFY", "-sASYNCIFY_STACK_SIZE=1048576", "-sMODULARIZE", "-sSINGLE_FILE"],
        tags = ["manual"],
        deps = [name + "_code", "@system//:absl", "@system//:protobuf", "@system//:zlib"],
    )
    cross_built(name = name, out = out, program = name + "_module.js", system = "wasm", **kwargs)

def basil_node_test(name, src, paths, words = [], data = []):
    """Runs `src` with `words` and `paths`, in order. Manual, because it needs Node and `npm ci`."""
    native.sh_test(
        name = name,
        size = "medium",
        srcs = [src],
        args = words + ["$(location %s)" % file for file in paths],
        data = paths + data + ["//tools/lib/page:browser.mjs"],
        env_inherit = ["PATH"],
        tags = ["manual"],
    )
