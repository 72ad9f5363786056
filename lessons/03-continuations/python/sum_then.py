from collections.abc import Callable


# show
def sum_then(n: int, k: Callable[[int], None]) -> None:
    if n == 0:
        k(0)
        return
    sum_then(n - 1, lambda smaller: k(n + smaller))


sum_then(3, print)
