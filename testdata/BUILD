exports_files(glob(
    ["**"],
    exclude = ["BUILD"],
))
