"""Bundles TypeScript with esbuild, into a page that is one file or into a test."""

_SHARED = "//tools/lib/page:sources"

def _bundle(entry, flags):
    return " ".join([
        "NODE_PATH=$$(dirname $(location @npm//:package.json))/node_modules $(location @npm//:esbuild)",
        "$(location %s) --bundle --format=esm --preserve-symlinks --log-level=warning" % entry,
        "--jsx=automatic --jsx-import-source=preact",
        flags,
    ])

def _inputs(srcs):
    return depset(srcs + [_SHARED, "@npm//:modules", "@npm//:package.json"]).to_list()

def basil_page(name, head, entry, srcs, out, libraries, script = None, **kwargs):
    """Writes a page with its styles and scripts inside it.

    Args:
      name: The target.
      head: The HTML that it starts with.
      entry: The module that imports the others and the styles.
      srcs: Those modules and styles, apart from the ones in this package.
      out: The page.
      libraries: The npm packages that it contains. Their licences end the page.
      script: A plain script to put in as it is, with the id `core`.
      **kwargs: For the genrule.
    """
    pieces = "//tools/lib/page:pieces.svg"
    parts = [
        "cat $(location %s) $(location %s)" % (head, pieces),
        "echo '<style>'; cat $@.parts/page.css; echo '</style>'",
        "echo '<script id=core>'; cat $(location %s); echo '</script>'" % script if script else "true",
        "echo '<script type=module>'; cat $@.parts/page.js; echo '</script>'",
        "echo '<!--'",
        "(cd $$(dirname $(location @npm//:package.json))/node_modules; tail -n +1 %s)" % " ".join([library + "/LICENSE*" for library in libraries]),
        "echo '-->'",
    ]
    native.genrule(
        name = name,
        srcs = _inputs([head, entry, pieces] + srcs + ([script] if script else [])),
        outs = [out],
        cmd = "%s && { %s; } >$@ && rm -r $@.parts" % (_bundle(entry, "--minify --target=es2022 --outfile=$@.parts/page.js"), "; ".join(parts)),
        tools = ["@npm//:esbuild"],
        **kwargs
    )

def basil_typescript_test(name, srcs = []):
    """Runs NAME.ts, which may import `srcs`, under Node.js."""
    entry = name + ".ts"
    native.genrule(
        name = name + "_bundle",
        srcs = _inputs([entry] + srcs),
        outs = [name + ".mjs"],
        cmd = _bundle(entry, "--platform=node '--banner:js=#!/usr/bin/env node' --outfile=$@"),
        executable = True,
        testonly = True,
        tools = ["@npm//:esbuild"],
    )
    native.sh_test(name = name, size = "small", srcs = [name + ".mjs"], env_inherit = ["PATH"])
