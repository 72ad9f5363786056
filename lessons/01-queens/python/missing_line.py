n = 4
pos = [0] * n
flag = [False] * n


def put() -> None:
    print(pos)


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
