n = 2
pos = [0] * n


# show
def set(i: int) -> None:
    for j in range(n):
        pos[i] = j
        set(i + 1)


set(0)
