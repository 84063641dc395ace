"""A process's workers. Each kind of work has its own, so that none waits behind another."""

from twentyone.workers.pool import Lane

ADVICE_PLACES = 64
REVIEW_PLACES = 16
JUDGING_PLACES = 1000


class Workers:
    def __init__(self) -> None:
        self.advice = Lane(ADVICE_PLACES, niceness=5)
        """For someone who is waiting in mid-hand."""
        self.judging = Lane(JUDGING_PLACES, niceness=5)
        """What a party race's decisions cost."""
        self.review = Lane(REVIEW_PLACES, niceness=10)

    def close(self) -> None:
        for lane in (self.advice, self.judging, self.review):
            lane.close()
