# The engine with its search parameters as UCI options. OpenBench can be given a
# folder to build in, but no variable of ours.

TUNING = 1
include ../Makefile
