#!/usr/bin/env python3
"""Scores a position with a quantised.bin, as an engine that follows bullet's examples does.

Example: bullet_network.py quantised.bin "4k3/8/8/8/8/8/4P3/4K3 w"
"""

import argparse

import numpy as np
from numpy.typing import NDArray
from read_games import KING, board_of

QA, QB, SCALE = 255, 64, 400


def evaluate(values: NDArray[np.int16], fen: str, mirrored: bool = False, buckets: int = 1) -> int:
    """The mover's score in centipawns. `values` is the whole file."""
    width, padding = divmod(len(values) - buckets, 768 + 1 + 2 * buckets)
    if not width or padding >= 32:
        raise ValueError("the file's size does not fit; see quantised.txt for --mirrored and --output_buckets")
    if fen.split()[1:2] not in (["w"], ["b"]):
        raise ValueError("the FEN needs the side to move")
    ends = np.cumsum([768 * width, width, 2 * width * buckets])
    inputs, biases, outputs, output_biases = np.split(values.astype(np.int64), ends)

    white_view = np.reshape(board_of(fen), (8, 8))
    views = [white_view, -white_view[::-1]]
    neurons = []
    for view in views if fen.split()[1] == "w" else views[::-1]:
        board = (view[:, ::-1] if mirrored and KING in view[:, 4:] else view).ravel()
        features = [384 * (piece < 0) + 64 * (abs(piece) - 1) + square for square, piece in enumerate(board) if piece]
        neurons.append(biases + inputs.reshape(768, width)[features].sum(axis=0))

    bucket = (np.count_nonzero(white_view) - 2) * buckets // 32
    total = np.clip(np.concatenate(neurons), 0, QA) ** 2 @ outputs.reshape(buckets, -1)[bucket]
    return int((int(total / QA) + output_biases[bucket]) * SCALE / (QA * QB))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("network")
    parser.add_argument("fen")
    parser.add_argument("--mirrored", action="store_true")
    parser.add_argument("--output_buckets", type=int, default=1)
    flags = parser.parse_args()
    try:
        print(evaluate(np.fromfile(flags.network, "<i2"), flags.fen, flags.mirrored, flags.output_buckets))
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
