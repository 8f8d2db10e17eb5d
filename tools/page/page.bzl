"""Joins the parts of a web page into one file, with no need of Node.js."""

def basil_page(name, frame, styles, scripts, **kwargs):
    """Writes NAME.html: the frame, with parts below its lines that hold @styles, @pieces and @scripts.

    Args:
      name: The target.
      frame: An HTML file.
      styles: CSS files.
      scripts: ES modules, each after those that it imports. They are joined into one
        module, so their top-level names must differ and each import must be one line.
      **kwargs: For the genrule.
    """
    pieces = "//tools/page:pieces.svg"
    native.genrule(
        name = name,
        srcs = [frame, pieces] + styles + scripts,
        outs = [name + ".html"],
        cmd = " && ".join([
            "cat %s >$@.css" % _locations(styles),
            "sed -e '/^import /d' -e 's/^export //' %s >$@.js" % _locations(scripts),
            "sed -e '/@styles/r $@.css' -e '/@scripts/r $@.js' -e '/@pieces/r %s' %s >$@" %
            (_locations([pieces]), _locations([frame])),
            "rm $@.css $@.js",
        ]),
        **kwargs
    )

def _locations(files):
    return " ".join(["$(location %s)" % file for file in files])
