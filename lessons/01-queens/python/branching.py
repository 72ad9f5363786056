n = 2
pos = [0] * n


def put() -> None:
    print(pos)


# show
def set(i: int) -> None:
    if i == n:
        put()
        return
    for j in range(n):
        pos[i] = j
        set(i + 1)


# end show

set(0)
