"""What each ruling does to a solve's timing, be it of an ordinary puzzle or a sealed one."""

from uo.lib.refusal import Refusal
from uo.models import Result, SealedEntry, Timing


def release(solve: Result | SealedEntry) -> str:
    if solve.timing is not Timing.HELD:
        raise Refusal("That solve is not held. Someone may have ruled on it already.")
    solve.timing = Timing.VERIFIED
    return "Released"


def strike(solve: Result | SealedEntry) -> str:
    if solve.timing is Timing.STRUCK:
        raise Refusal("That solve is already struck.")
    solve.struck_from, solve.timing = solve.timing, Timing.STRUCK
    return "Struck"


def restore(solve: Result | SealedEntry) -> str:
    if solve.timing is not Timing.STRUCK:
        raise Refusal("That solve is not struck.")
    solve.struck_from, solve.timing = None, solve.struck_from or Timing.UNTIMED
    return "Restored"


BY_NAME = {"release": release, "strike": strike, "restore": restore}
