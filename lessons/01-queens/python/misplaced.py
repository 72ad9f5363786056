n = 8
pos = [0] * n
flag = [False] * n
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
        if not flag[j]:
            pos[i] = j
        flag[j] = True
        set(i + 1)
        flag[j] = False


set(0)
report()
