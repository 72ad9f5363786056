n = 8
pos = [0] * n
flag_a = [False] * n
flag_b = [False] * 15
flag_c = [False] * 15
count = 0
first: list[int] = []


def put() -> None:
    global count, first
    if count == 0:
        first = pos.copy()
    count += 1


def report() -> None:
    print("boards:", count)
    if count > 0:
        print("first: ", first)


def mark(j: int, b: int, c: int, taken: bool) -> None:
    flag_a[j] = flag_b[b] = flag_c[c] = taken


# show
def set(i: int) -> None:
    if i == n:
        put()
        return
    for j in range(n):
        b, c = i + j, i - j + 7
        if not (flag_a[j] or flag_b[b] or flag_c[c]):
            pos[i] = j
            mark(j, b, c, True)
            set(i + 1)
            mark(j, b, c, False)


set(0)
report()
