k = 0


def remember(j: int) -> None:
    # No "global k" here, on purpose.
    if j != k + 1:  # type: ignore[used-before-def] # noqa: F823
        k = j  # noqa: F841


remember(3)
print(k)
