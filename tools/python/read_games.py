#!/usr/bin/env python3
"""Reads Basil's .pb games into NumPy arrays, with one row for each scored position.

Example: read_games.py games/*.pb
"""

import argparse
import itertools
import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import games_pb2
import numpy as np
from numpy.typing import NDArray

PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(1, 7)

# White's pieces are positive and Black's negative, from a1 to h8. The score, in
# centipawns, and the result, from 0 to 1, are White's.
POSITION = np.dtype([("board", "i1", 64), ("white_to_move", "?"), ("score", "i2"), ("result", "f4")])


def records(file: BinaryIO) -> Iterator[games_pb2.Record]:
    """Streams a file's records. A last one that is cut off is left out."""
    while head := file.read(1):
        length = 0
        for shift in (0, 7, 14):
            head += file.read(1)
            length |= (head[-1] & 127) << shift
            if head[-1] < 128:
                break
        body = file.read(length)
        checksums = struct.pack("<BIBI", 13, zlib.crc32(head), 21, zlib.crc32(body[10:]))
        if head[0] == 10 and len(body) < length and checksums[:5].startswith(body[:5]):
            return
        if body[:10] != checksums:
            raise ValueError(f"{file.name}: damaged before offset {file.tell()}, or not a file of games")
        yield games_pb2.Record.FromString(body)


def board_of(fen: str) -> list[int]:
    board: list[int] = []
    for letter in "".join(reversed(fen.split()[0].split("/"))):
        board += [0] * int(letter) if letter.isdigit() else ["kqrbnp.PNBRQK".index(letter) - KING]
    return board


def play(board: list[int], move: int) -> None:
    origin, target, promotion = move & 63, move >> 6 & 63, move >> 12
    piece, board[origin] = board[origin], 0
    side, rank_start = (1 if piece > 0 else -1), origin & 56
    if board[target] == side * ROOK:  # Castling is the king taking its own rook.
        king_file, rook_file = (6, 5) if target > origin else (2, 3)
        board[target] = 0
        board[rank_start + king_file], board[rank_start + rook_file] = piece, side * ROOK
        return
    if piece == side * PAWN and not board[target]:  # En passant, or an empty square.
        board[rank_start + target % 8] = 0
    board[target] = side * (PAWN + promotion) if promotion else piece


def positions(game: games_pb2.Game) -> Iterator[tuple[list[int], bool, int, float]]:
    board, white_to_move = board_of(game.start_fen), game.start_fen.split()[1] == "w"
    unscored = set(game.unscored_moves)
    for ply, (move, score) in enumerate(zip(game.moves, itertools.accumulate(game.score_changes))):
        if ply not in unscored:
            yield board.copy(), white_to_move, score, (game.result - games_pb2.BLACK_WINS) / 2
        play(board, move)
        white_to_move = not white_to_move


def games(paths: Iterable[str]) -> Iterator[games_pb2.Game]:
    """The games that have a result."""
    for path in paths:
        with open(path, "rb") as file:
            for record in records(file):
                if record.header.format_version > 1:
                    raise ValueError(f"{path}: the format is newer than version 1")
                if record.game.result:
                    yield record.game


def read(paths: Iterable[str]) -> NDArray[np.void]:
    return np.fromiter((row for game in games(paths) for row in positions(game)), POSITION)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+")
    try:
        data = read(parser.parse_args().files)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    if not len(data):
        parser.exit(1, "the files hold no scored position of a game with a result\n")
    print(f"boards {data['board'].shape}, White's mean result {data['result'].mean():.3f}")
