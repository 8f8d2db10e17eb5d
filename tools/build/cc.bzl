"""Macros for libraries, programs, tests, benchmarks, protobuf code and embedded files."""

# Any code may use these without saying so.
_PLUMBING = [Label("//engine/base"), "@system//:absl"]

def basil_library(name, include = None, exclude = [], srcs = [], deps = [], **kwargs):
    """A library of its folder's files, so that a new file needs no entry here.

    A file that ends in _windows.cc is built for Windows alone, and one in _posix.cc for the rest.

    Args:
      name: The library.
      include: Patterns for its files' names without their endings. None means all but `main` and `testing`.
      exclude: Patterns for the files that belong to another target.
      srcs: Further sources.
      deps: What it uses besides //engine/base and Abseil.
      **kwargs: Further attributes of the library.
    """
    others = exclude + ["*_test.cc", "*_benchmark.cc"] + ([] if include else ["main.cc", "testing.*"])

    def files(ending, but = []):
        return native.glob([stem + ending for stem in include or ["*"]], exclude = others + but)

    code = select({"@platforms//os:windows": files(".cc", ["*_posix.cc"]), "//conditions:default": files(".cc", ["*_windows.cc"])})
    native.cc_library(name = name, srcs = code + files(".inc") + srcs, hdrs = files(".h"), deps = deps + _PLUMBING, **kwargs)

def basil_program(name, deps):
    """A command-line tool from main.cc."""
    native.cc_binary(name = name, srcs = ["main.cc"], visibility = ["//:tools"], deps = deps + _PLUMBING)

def basil_test(name, deps, srcs = None, size = "small", **kwargs):
    """A GoogleTest binary from NAME.cc, built for a quick compile and link. It may use the common test helpers."""
    native.cc_test(
        name = name,
        srcs = srcs or [name + ".cc"],
        size = size,
        copts = ["-O0", "-fno-lto"],
        linkopts = ["-fno-lto"],
        deps = deps + ["//engine/io:testing", "//engine/notation:testing", "@system//:gtest_main"],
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
