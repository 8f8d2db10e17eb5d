"""Joins the parts of a web page into one file, with no need of Node.js."""

# What every page has, ahead of its own.
_STYLES = ["//tools/lib/page:parts.css"]
_SCRIPTS = ["//tools/lib/page:%s.js" % name for name in ("dom", "moves", "board", "graph", "move_list")]

def basil_page(name, frame, styles, scripts, out, verbatim = None, **kwargs):
    """Writes the frame, with parts below its lines that hold @styles, @pieces, @scripts and @verbatim.

    Args:
      name: The target.
      frame: An HTML file.
      styles: CSS files.
      scripts: ES modules, each after those that it imports. They are joined into one
        module, so their top-level names must differ and each import must be one line.
      out: The page.
      verbatim: A file to put in as it is.
      **kwargs: For the genrule.
    """
    styles, scripts = _STYLES + styles, _SCRIPTS + scripts
    whole = {"pieces": "//tools/lib/page:pieces.svg"} | ({"verbatim": verbatim} if verbatim else {})
    readings = " ".join(["-e '/@%s/r $(location %s)'" % part for part in whole.items()])
    native.genrule(
        name = name,
        srcs = [frame] + whole.values() + styles + scripts,
        outs = [out],
        cmd = " && ".join([
            "cat %s >$@.css" % _locations(styles),
            "sed -e '/^import /d' -e 's/^export //' %s >$@.js" % _locations(scripts),
            "sed -e '/@styles/r $@.css' -e '/@scripts/r $@.js' %s $(location %s) >$@" % (readings, frame),
            "rm $@.css $@.js",
        ]),
        **kwargs
    )

def _locations(files):
    return " ".join(["$(location %s)" % file for file in files])
