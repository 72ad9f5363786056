from collections.abc import Callable

Failure = Callable[[], str]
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


# show
drawer = [5, 4, 3, 2, 1]


def each(used: list[int], more: Failure) -> str:
    print(used)
    return more()


print(pay(7, [], drawer, each, lambda: "that is all"))
