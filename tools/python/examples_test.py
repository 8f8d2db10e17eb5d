#!/usr/bin/python3 -B
"""Compares the Python examples with Basil's own programs."""

import os
import subprocess
import sys
import unittest

sys.path.insert(0, "tools/python")

import bullet_network
import numpy as np
import read_games

GAMES = "testdata/games-v1.pb"
SCRATCH = os.environ["TEST_TMPDIR"]


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()


def exported(games):
    lines = run("tools/data/data", "export", "--format=text", "--quiet_only=false", "--out=-", games)
    return [line.split(" | ") for line in lines]


def differences(network, **shape):
    """Between the engine and the exported file, for positions outside the known endings."""
    run("tools/train/train", f"--to_bullet={network}", f"--out={SCRATCH}/export")
    values = np.fromfile(f"{SCRATCH}/export/quantised.bin", "<i2")
    fens = [fen for fen, _, _ in exported(GAMES) if np.count_nonzero(read_games.board_of(fen)) > 8]
    commands = [f"setoption name EvalFile value {network}"]
    commands += [command for fen in fens for command in (f"position fen {fen}", "eval")]
    scores = [int(line.split()[2]) for line in run("engine/basil", *commands) if line.startswith("eval cp")]
    with open(f"{SCRATCH}/export/scores.txt") as lines:
        for fen, score in (line.split(" | ") for line in lines if not line.startswith("#")):
            assert bullet_network.evaluate(values, fen, **shape) == int(score)
    assert len(scores) == len(fens) > 100
    return np.abs(
        [
            bullet_network.evaluate(values, fen, **shape) - (score if " w " in fen else -score)
            for fen, score in zip(fens, scores)
        ]
    )


class ExamplesTest(unittest.TestCase):
    def test_arrays_equal_the_text_export(self):
        run("datagen/datagen", f"--out={SCRATCH}/games", "--games=200", "--nodes=20", "--chess960=0.5", "--win_plies=0")
        for path in (GAMES, f"{SCRATCH}/games/games-00000-of-00001.pb"):
            wanted = [(read_games.board_of(f), " w " in f, int(s), float(r)) for f, s, r in exported(path)]
            np.testing.assert_array_equal(read_games.read([path]), np.array(wanted, read_games.POSITION))

    def test_squares_run_from_a1(self):
        board = read_games.board_of("7k/8/8/8/8/8/8/1N2K3 w")
        self.assertEqual((board[1], board[4], board[63]), (read_games.KNIGHT, read_games.KING, -read_games.KING))

    def test_another_kind_of_file_is_refused(self):
        self.assertRaisesRegex(ValueError, "not a file of games", read_games.read, ["engine/basil"])

    def test_a_cut_is_passed_over_but_a_damaged_length_is_not(self):
        sound = np.fromfile(GAMES, np.uint8)
        sound[:-3].tofile(f"{SCRATCH}/cut.pb")
        self.assertTrue(0 < len(read_games.read([f"{SCRATCH}/cut.pb"])) < len(read_games.read([GAMES])))
        sound[1:3] = 255, 127
        sound.tofile(f"{SCRATCH}/damaged.pb")
        self.assertRaisesRegex(ValueError, "damaged", read_games.read, [f"{SCRATCH}/damaged.pb"])

    def test_a_mirrored_export_converts_back(self):
        run("tools/train/train", f"--out={SCRATCH}/mirrored", "--width=32", "--hidden=0", "--output_buckets=1", "--epochs=50", GAMES)
        run("tools/train/train", f"--to_bullet={SCRATCH}/mirrored/network.nnue", f"--out={SCRATCH}/out")
        run("tools/train/train", f"--from_bullet={SCRATCH}/out/quantised.bin", f"--out={SCRATCH}/back")
        self.assertEqual(differences(f"{SCRATCH}/back/network.nnue", mirrored=True).max(), 0)

    def test_a_plain_network_scores_the_same_outside(self):
        shape = ["--width=64", "--mirrored=false", "--output_buckets=1", "--scale=400"]
        run("tools/train/train", f"--out={SCRATCH}/plain", *shape, "--epochs=200", GAMES)
        self.assertLess(differences(f"{SCRATCH}/plain/network.nnue").mean(), 5)

    def test_a_mirrored_network_with_buckets_scores_the_same_outside(self):
        run("tools/train/train", f"--out={SCRATCH}/buckets", "--width=64", "--hidden=0", "--scale=400", "--epochs=200", GAMES)
        self.assertLess(differences(f"{SCRATCH}/buckets/network.nnue", mirrored=True, buckets=8).mean(), 10)


unittest.main()
