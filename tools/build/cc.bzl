"""Macros for tests, benchmarks, protobuf code, embedded files and moved targets."""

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
            Label("//tools/toolchains:libraries_from_source"): command.format(root, "lite:"),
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

def basil_moved(name, actual, headers, forward_only = False):
    """Keeps a released target and its headers working after they have moved.

    Args:
      name: The old target.
      actual: The new one.
      headers: From each old header in this package to its new path.
      forward_only: Whether the package's own target takes this as a dependency, so that it must not warn.
    """
    for old, new in headers.items():
        native.genrule(
            name = name + "_" + old.removesuffix(".h") + "_header",
            outs = [old],
            cmd = "echo '#include \"%s\"  // It has moved there.' >$@" % new,
        )
    native.cc_library(
        name = name,
        hdrs = headers.keys(),
        deprecation = None if forward_only else "Use %s." % actual,
        visibility = ["//visibility:public"],
        deps = [actual],
    )
