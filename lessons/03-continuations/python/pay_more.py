from collections.abc import Callable

Failure = Callable[[], str]

# show
Success = Callable[[list[int], Failure], str]


def pay(
    left: int,
    used: list[int],
    rest: list[int],
    sc: Success,
    fc: Failure,
) -> str:
    if left == 0:
        return sc(used, fc)
    if not rest:
        return fc()
    x, *xs = rest
    if x > left:
        return pay(left, used, xs, sc, fc)

    def retry() -> str:
        return pay(left, used, xs, sc, fc)

    return pay(left - x, [*used, x], xs, sc, retry)
