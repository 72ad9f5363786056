n = 8
pos = [0] * n
flag_a = [False] * n
flag_b = [False] * 15
flag_c = [False] * 15


def put() -> None:
    pass


def mark(j: int, b: int, c: int, taken: bool) -> None:
    flag_a[j] = flag_b[b] = flag_c[c] = taken


# show
visits = [0] * (n + 1)
tests = 0


def set(i: int) -> None:
    global tests
    visits[i] += 1
    if i == n:
        put()
        return
    for j in range(n):
        tests += 1
        b, c = i + j, i - j + 7
        if not (flag_a[j] or flag_b[b] or flag_c[c]):
            pos[i] = j
            mark(j, b, c, True)
            set(i + 1)
            mark(j, b, c, False)


set(0)
print("visits:", visits)
print("tests: ", tests)
