"""Keep some of training's records, for a replay."""

from collections.abc import Sequence

from playground.learning.loops import Record
from playground.learning.training import count_weights

MOST_RECORDS = 300


class Recording:
    """Keeps the first records, and an even sample of the rest if there are too many."""

    def __init__(self, sizes: Sequence[int]) -> None:
        n_weights, n_classes = count_weights(sizes), sizes[-1]
        room = min(MOST_RECORDS, 1_000_000 // n_weights, 10_000 // n_classes**2)
        self.most, self.seen, self.stride = max(room, 4), 0, 1
        self.kept: dict[int, Record] = {}

    def wants(self, number: int) -> bool:
        return number <= self.most // 4 or number % self.stride == 0

    def __call__(self, record: Record) -> None:
        self.seen += 1
        if self.wants(self.seen):
            self.kept[self.seen] = record
        if len(self.kept) > self.most:
            self.stride *= 2
            self.kept = {n: each for n, each in self.kept.items() if self.wants(n)}
