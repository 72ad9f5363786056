n = 8
pos = [0] * n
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


# show
def set(i: int) -> None:
    if i == n:
        put()
        return
    for j in range(n):
        pos[i] = j
        if i > 0 and pos[i - 1] == pos[i]:
            break
        set(i + 1)


set(0)
report()
