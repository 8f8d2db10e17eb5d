exports_files([
    "embed.sh",
    "install.sh",
])
