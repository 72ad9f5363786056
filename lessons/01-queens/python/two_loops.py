n = 2
pos = [0] * n


def put() -> None:
    print(pos)


# show
for j0 in range(n):
    pos[0] = j0
    for j1 in range(n):
        pos[1] = j1
        put()
