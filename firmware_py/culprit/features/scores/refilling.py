"""Only the best few campaigns are in memory, so a board that has lost one looks in the history."""

from culprit.table.calls import Call, Task


def refill_board(call: Call) -> Task[None]:
    store = call.store
    yield store.ticket
    store.results.refill("campaign", (yield from call.in_background(store.ranked_history)))
