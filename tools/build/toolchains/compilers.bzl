"""Installs zig and Emscripten from conda-forge, at pinned versions, and declares their toolchains."""

load(":systems.bzl", "SYSTEMS")

def _install(ctx, package, version, program):
    ctx.report_progress("Installing %s %s" % (package, version))
    script = 'source "$0"; need_program "$cache/$1-$2" "$1:$3" "$2"; echo -n "$cache/$1-$2"'
    result = ctx.execute(["bash", "-ec", script, Label("//tools/build:install.sh"), package, version, program], timeout = 3600)
    if result.return_code != 0:
        fail(result.stderr)
    return result.stdout

def _write_toolchains(ctx, prefix, environment, commands, licences):
    build = ["load(%r, 'cross_toolchain')" % str(Label(":config.bzl")), "package(default_visibility = ['//visibility:public'])"]
    for system, programs in commands.items():
        for name, command in programs.items():
            ctx.file("%s/%s" % (system, name), '#!/bin/sh\nexport %s\nexec %s "$@"\n' % (environment, command))
        build.append("cross_toolchain(name = %r, os = %r, prefix = %r)" % (system, SYSTEMS[system][0], prefix))
    for name, path in licences.items():
        ctx.symlink("%s/%s" % (prefix, path), name)
    ctx.file("BUILD", "\n".join(build + ["exports_files(%r)" % licences.keys()]))

def _zig_impl(ctx):
    prefix = _install(ctx, "zig", "0.15.2", "zig")
    zig = "'%s/bin/zig'" % prefix
    commands = {
        system: {"ar": zig + " ar", "c++": zig + " c++ -target " + target, "cc": zig + " cc -target " + target}
        for system, (_, _, target) in SYSTEMS.items()
        if target
    }

    # zig builds its own resource compiler, which takes minutes if that is optimised.
    environment = "ZIG_DEBUG_CMD=1 ZIG_GLOBAL_CACHE_DIR='{0}/cache' ZIG_LOCAL_CACHE_DIR='{0}/cache'".format(prefix)
    _write_toolchains(ctx, prefix, environment, commands, {
        "libc++.txt": "lib/zig/libcxx/LICENSE.TXT",
        "mingw-w64.txt": "lib/zig/libc/mingw/COPYING",
        "musl.txt": "lib/zig/libc/musl/COPYRIGHT",
    })

def _emscripten_impl(ctx):
    prefix = _install(ctx, "emscripten", "4.0.9", "emcc")

    # The Binaryen that comes with it is too old for it.
    binaryen = _install(ctx, "binaryen", "121", "wasm-opt")
    environment = "PATH='%s/bin':$PATH EM_BINARYEN_ROOT='%s'" % (prefix, binaryen)
    commands = {"ar": "emar", "c++": "em++ -Wno-version-check", "cc": "emcc -Wno-version-check"}
    _write_toolchains(ctx, prefix, environment, {"wasm": commands}, {
        "Emscripten.txt": "lib/emscripten-4.0.9/LICENSE",
        "libc++.txt": "lib/emscripten-4.0.9/system/lib/libcxx/LICENSE.TXT",
        "musl.txt": "lib/emscripten-4.0.9/system/lib/libc/musl/COPYRIGHT",
    })

zig = repository_rule(_zig_impl)
emscripten = repository_rule(_emscripten_impl)
