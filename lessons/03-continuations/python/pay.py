from collections.abc import Callable

Failure = Callable[[], str]
Success = Callable[[list[int]], str]

drawer = [5, 4, 3]


def give_up() -> str:
    return "no luck"


# show
def pay(
    left: int,
    used: list[int],
    rest: list[int],
    sc: Success,
    fc: Failure,
) -> str:
    if left == 0:
        return sc(used)
    if not rest:
        return fc()
    x, *xs = rest
    if x > left:
        return pay(left, used, xs, sc, fc)

    def retry() -> str:
        return pay(left, used, xs, sc, fc)

    return pay(left - x, [*used, x], xs, sc, retry)


def stick(used: list[int]) -> str:
    return f"stick on {used}"


print(pay(7, [], drawer, stick, give_up))
