from collections.abc import Callable

Failure = Callable[[], str]

drawer = [5, 4, 3]


def give_up() -> str:
    return "no luck"


# show
def pay(
    left: int,
    used: list[int],
    rest: list[int],
    fc: Failure,
) -> str:
    if left == 0:
        return f"stick on {used}"
    if not rest:
        return fc()
    x, *xs = rest
    if x > left:
        return pay(left, used, xs, fc)

    def retry() -> str:
        return pay(left, used, xs, fc)

    return pay(left - x, [*used, x], xs, retry)


print(pay(7, [], drawer, give_up))
