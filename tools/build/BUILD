exports_files(["embed.sh"])
