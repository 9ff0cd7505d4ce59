"""Every generator that the program leaves unseeded draws its seed from one stream."""

from __future__ import annotations

import os

from .stand_in import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def seed_generators(random: Any) -> None:
    seeds = random.Random(int(os.environ["LABGRADE_SEED"]))
    seed_with = random.Random.seed

    def seed(self: Any, a: Any = None, version: int = 2) -> None:
        seed_with(self, seeds.getrandbits(64) if a is None else a, version)

    replace(random.Random, "seed", seed)
    random.seed = random._inst.seed
    random.seed()
    # SystemRandom, and so the secrets module, draws from here.
    replace(os, "urandom", lambda size, /: seeds.randbytes(size))
    random._urandom = os.urandom
