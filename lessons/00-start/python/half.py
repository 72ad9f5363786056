def half(n: int) -> int | None:
    if n % 2 != 0:
        return None
    return n // 2


print(half(10))
print(half(7))
