n = 11
pos = [0] * n
flag_a = [False] * n
flag_b = [False] * (2 * n - 1)
flag_c = [False] * (2 * n - 1)
solutions: list[list[int]] = []


def put() -> None:
    solutions.append(pos.copy())


def mark(j: int, b: int, c: int, taken: bool) -> None:
    flag_a[j] = flag_b[b] = flag_c[c] = taken


# show
def jumped(i: int, j: int) -> bool:
    return any(
        abs(pos[i - back] - j) == 3 - back
        for back in (1, 2)
        if back <= i
    )


def set(i: int) -> None:
    if i == n:
        put()
        return
    for j in range(n):
        b, c = i + j, i - j + (n - 1)
        free = not (flag_a[j] or flag_b[b] or flag_c[c])
        if free and not jumped(i, j):
            pos[i] = j
            mark(j, b, c, True)
            set(i + 1)
            mark(j, b, c, False)


set(0)
print("boards:", len(solutions))
