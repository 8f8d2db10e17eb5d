"""Macros for libraries, programs, tests, benchmarks, protobuf code and embedded files."""

def basil_library(name, include = None, exclude = [], srcs = [], **kwargs):
    """A library of its folder's files, so that a new file needs no entry here.

    Args:
      name: The library.
      include: Patterns for its files' names without their endings. None means all but `main` and `testing`.
      exclude: Patterns for the files that belong to another target.
      srcs: Further sources.
      **kwargs: Further attributes of the library.
    """
    others = exclude + ["*_test.cc", "*_benchmark.cc"] + ([] if include else ["main.cc", "testing.*"])

    def files(ending):
        return native.glob([stem + ending for stem in include or ["*"]], exclude = others)

    native.cc_library(name = name, srcs = files(".cc") + srcs, hdrs = files(".h"), **kwargs)

def basil_program(name, deps):
    """A command-line tool from main.cc."""
    native.cc_binary(name = name, srcs = ["main.cc"], visibility = ["//:programs"], deps = deps)

def basil_test(name, deps, srcs = None, size = "small", **kwargs):
    """A GoogleTest binary from NAME.cc, built for a quick compile and link."""
    native.cc_test(
        name = name,
        srcs = srcs or [name + ".cc"],
        size = size,
        copts = ["-O0", "-fno-lto"],
        linkopts = ["-fno-lto"],
        deps = deps + ["@system//:gtest_main"],
        **kwargs
    )

def basil_benchmark(name, deps, **kwargs):
    """A Google Benchmark binary from NAME.cc."""
    native.cc_binary(
        name = name,
        srcs = [name + ".cc"],
        testonly = True,
        deps = deps + ["@system//:benchmark"],
        **kwargs
    )

def basil_proto(name, src, **kwargs):
    """A C++ library generated from one .proto file.

    Args:
      name: The library.
      src: The .proto file.
      **kwargs: Further attributes of the library.
    """
    stem = src.removesuffix(".proto")

    # Not empty when another workspace builds Basil.
    root = native.package_relative_label(name).workspace_root
    command = "protoc -I./{0} --cpp_out={1}$(GENDIR)/{0} ./$<"
    native.genrule(
        name = name + "_code",
        srcs = [src],
        outs = [stem + ".pb.cc", stem + ".pb.h"],
        cmd = select({
            Label("//tools/build/toolchains:libraries_from_source"): command.format(root, "lite:"),
            "//conditions:default": command.format(root, ""),
        }),
    )
    native.cc_library(
        name = name,
        srcs = [stem + ".pb.cc"],
        hdrs = [stem + ".pb.h"],
        copts = ["-w"],
        deps = ["@system//:protobuf"],
        **kwargs
    )

def basil_embed(name, src, function, **kwargs):
    """A library whose NAME.h declares `absl::string_view basil::FUNCTION()`, the bytes of `src`."""
    native.genrule(
        name = name + "_code",
        srcs = [src],
        outs = [name + ".cc", name + ".h"],
        # A zip of the sources loses the script's permission to run.
        cmd = "bash $(location //tools/build:embed.sh) $< %s $(OUTS)" % function,
        tools = ["//tools/build:embed.sh"],
    )
    native.cc_library(
        name = name,
        srcs = [name + ".cc"],
        hdrs = [name + ".h"],
        deps = ["@system//:absl"],
        **kwargs
    )
