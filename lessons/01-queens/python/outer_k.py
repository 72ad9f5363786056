# This fails on purpose: remember lacks "global k".

# show
k = 0


def remember(j: int) -> None:
    if j != k + 1:  # type: ignore[used-before-def] # noqa: F823
        k = j  # noqa: F841


remember(3)
print(k)
