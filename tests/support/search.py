"""Plain backtracking, to count a puzzle's solutions by other means than its solver."""

from itertools import islice


def fillings(choices, may_stand):
    """Yield each way to take one value from each of `choices`.

    `may_stand(values)` sees every prefix, and cuts off those whose last value cannot work.
    """

    def extend(values):
        if len(values) == len(choices):
            yield list(values)
            return
        for value in choices[len(values)]:
            values.append(value)
            if may_stand(values):
                yield from extend(values)
            values.pop()

    return extend([])


def first_two_solutions(engine, puzzle, answers):
    return list(islice((answer for answer in answers if not engine.check(puzzle, answer)), 2))
