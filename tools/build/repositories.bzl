"""External repositories. A build for this machine uses what is installed, and downloads only the pages' npm packages."""

load("//tools/build/toolchains:compilers.bzl", "emscripten", "zig")
load("//tools/build/toolchains:sources.bzl", "library_sources")

_ABSL_MODULES = [
    "absl_cleanup",
    "absl_flags",
    "absl_flags_parse",
    "absl_flags_reflection",
    "absl_flat_hash_map",
    "absl_flat_hash_set",
    "absl_statusor",
    "absl_str_format",
    "absl_strings",
    "absl_time",
]

# Target in @system: (pkg-config modules, whether to link their static archives).
_LIBRARIES = {
    "absl": (_ABSL_MODULES, True),
    "benchmark": (["benchmark"], False),
    "gtest_main": (["gmock_main"], False),
    "json": (["nlohmann_json"], False),
    "libarchive": (["libarchive"], True),
    "protobuf": (["protobuf", "zlib"], True),
    "zlib": (["zlib"], True),
    "zstd": (["libzstd"], True),
}

# Target in @system: what stands for it in a build for another system.
_FROM_SOURCE = {
    "absl": "@basil_abseil//:absl",
    "fathom": "@basil_fathom//:fathom",
    "highway": "@basil_highway//:highway",
    "json": "@basil_json//:json",
    "libarchive": "@basil_libarchive//:libarchive",
    "protobuf": "@basil_protobuf//:protobuf",
    "zlib": "@basil_zlib//:zlib",
    "zstd": "@basil_zstd//:zstd",
}

_C_RUNTIME = ["-lm", "-lpthread", "-lrt"]

def _link_flags(ctx, modules, static):
    result = ctx.execute(["pkg-config", "--libs"] + (["--static"] if static else []) + modules)
    if result.return_code != 0:
        fail("A library is missing; tools/bazel installs it.\n" + result.stderr)
    flags = [flag for flag in result.stdout.strip().split(" ") if flag]
    if not static:
        return flags
    archives = [
        "-l:lib%s.a" % flag[2:] if flag.startswith("-l") and flag not in _C_RUNTIME else flag
        for flag in flags
    ]
    return ["-Wl,--start-group"] + archives + ["-Wl,--end-group"]

def _system_libraries_impl(ctx):
    # conda-forge has no static archives and no Fathom, and its iconv is a library of its own.
    conda = bool(ctx.getenv("CONDA_LIBRARIES"))
    flags = {name: _link_flags(ctx, modules, static and ctx.attr.static and not conda) for name, (modules, static) in _LIBRARIES.items()}
    flags |= {"fathom": ["-ldl"], "highway": []}
    if conda:
        flags["libarchive"].append("-liconv")

    cross = str(Label("//tools/build/toolchains:libraries_from_source"))
    lines = [
        "package(default_visibility = ['//visibility:public'])",
        "alias(name = 'fathom_from_source', actual = %r)" % ("@platforms//os:linux" if conda else cross),
    ]
    for name, linkopts in flags.items():
        installed = ":installed_" + name
        condition = ":fathom_from_source" if name == "fathom" else cross
        choices = {condition: _FROM_SOURCE.get(name, installed), "//conditions:default": installed}
        lines.append("cc_library(name = 'installed_%s', linkopts = %r)" % (name, linkopts))
        lines.append("alias(name = %r, actual = select(%r))" % (name, choices))
    ctx.file("BUILD", "\n".join(lines))

_system_libraries = repository_rule(_system_libraries_impl, attrs = {"static": attr.bool()}, local = True)

def _npm_impl(ctx):
    for name in ("package.json", "package-lock.json"):
        ctx.file(name, ctx.read(Label("//:" + name)))
    result = ctx.execute(["npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])
    if result.return_code != 0:
        fail("npm could not install the pages' packages.\n" + result.stderr)
    ctx.file("BUILD", """
package(default_visibility = ["//visibility:public"])
exports_files(["package.json"])
filegroup(name = "esbuild", srcs = glob(["node_modules/@esbuild/*/bin/esbuild"]))
filegroup(name = "modules", srcs = glob(["node_modules/**/" + name for name in ("*.js", "*.mjs", "package.json", "LICENSE*")]))
""")

_npm = repository_rule(_npm_impl, doc = "The bundler and the libraries of the pages, as package-lock.json pins them.")

def _stand_in_impl(ctx):
    body = "native.{0}(**kwargs)" if ctx.attr.forward else "pass"
    macro = "def {0}(**kwargs):\n    " + body + "\n"
    ctx.file(ctx.attr.path, "".join([macro.format(rule) for rule in ctx.attr.rules]))
    ctx.file(ctx.path(ctx.attr.path).dirname.get_child("BUILD"))

_stand_in = repository_rule(
    _stand_in_impl,
    doc = "Takes the place of a repository that Bazel's own toolchain files would download.",
    attrs = {
        "forward": attr.bool(default = True),
        "path": attr.string(),
        "rules": attr.string_list(),
    },
)

# buildifier: disable=unnamed-macro
def basil_repositories(static_libraries = True):
    """Declares @system, the stand-ins, and what builds for other systems need.

    Args:
      static_libraries: Whether programs link the libraries' archives, and so can be copied to machines without them.
    """
    _system_libraries(name = "system", static = static_libraries)
    _npm(name = "npm")
    zig(name = "zig")
    emscripten(name = "emscripten")
    library_sources()
    _stand_in(
        name = "rules_cc",
        path = "cc/defs.bzl",
        rules = ["cc_library", "cc_toolchain", "cc_toolchain_suite"],
    )
    _stand_in(
        name = "rules_python",
        path = "python/defs.bzl",
        rules = ["py_binary", "py_library", "py_test"],
    )
    _stand_in(
        name = "bazel_skylib",
        forward = False,
        path = "bzl_library.bzl",
        rules = ["bzl_library"],
    )
