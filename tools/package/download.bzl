"""An archive of programs for one system, with the manual and the credits."""

def download(name, out, programs, credits):
    """Packs programs that need nothing installed.

    Args:
      name: The target.
      out: A .zip or a .tar.gz.
      programs: Files for the top of the archive.
      credits: From the name of each thing that the programs contain to its licence.
    """
    native.genrule(
        name = name + "_credits",
        srcs = credits.values(),
        outs = [name + "/CREDITS.txt"],
        cmd = "$(location credits.sh) %s >$@" % " ".join(["'%s' $(location %s)" % credit for credit in credits.items()]),
        tags = ["manual"],
        tools = ["credits.sh"],
    )
    native.genrule(
        name = name,
        srcs = programs + [name + "_credits", "//:manual"],
        outs = [out],
        cmd = "$(location pack_download.sh) $@ $(SRCS)",
        tags = ["manual"],
        tools = ["pack_download.sh"],
    )
