"""Compiles many source files as one.

That takes a fifth of the time, and does the work of link-time optimisation. The
files cannot then reuse each other's private names.
"""

_SourcesInfo = provider(doc = "What a target and its dependencies are made of.", fields = ["files"])

def _collect_impl(_, ctx):
    if ctx.label.workspace_name:
        return _SourcesInfo(files = depset())
    return _SourcesInfo(files = depset(ctx.rule.files.srcs, transitive = [dep[_SourcesInfo].files for dep in ctx.rule.attr.deps]))

_collect = aspect(_collect_impl, attr_aspects = ["deps"])

def _write_includes(ctx, files, after_each = ""):
    joined = ctx.actions.declare_file(ctx.label.name + ".cc")
    ctx.actions.write(joined, "".join(['#include "%s"%s\n' % (file.path, after_each) for file in files]))
    return DefaultInfo(files = depset([joined]))

def _joined_sources_impl(ctx):
    return _write_includes(ctx, ctx.files.srcs, ctx.attr.after_each)

joined_sources = rule(
    _joined_sources_impl,
    doc = "NAME.cc, which includes each of `srcs`.",
    attrs = {"after_each": attr.string(), "srcs": attr.label_list(allow_files = True)},
)

def _amalgamation_impl(ctx):
    files = depset(transitive = [dep[_SourcesInfo].files for dep in ctx.attr.deps])

    # System headers define many macros, so the files that use them come last.
    sources = sorted([file for file in files.to_list() if file.extension == "cc"], key = lambda file: "_windows" in file.basename)
    headers = cc_common.merge_compilation_contexts(compilation_contexts = [cc_common.create_compilation_context(headers = files)] +
                                                                          [dep[CcInfo].compilation_context for dep in ctx.attr.deps])
    return [_write_includes(ctx, sources), CcInfo(compilation_context = headers)]

amalgamation = rule(
    _amalgamation_impl,
    doc = """NAME.cc, with all of Basil's code that `deps` need. Name it both in `srcs` and in `deps`.
    It brings the headers of outside libraries, but does not link them.""",
    attrs = {"deps": attr.label_list(aspects = [_collect], providers = [CcInfo])},
)
