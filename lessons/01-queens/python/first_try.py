n = 8
pos = [0] * n


def put() -> None:
    print(pos)


# show
def set() -> None:
    for i in range(n):
        pos[i] = i
    put()


set()
