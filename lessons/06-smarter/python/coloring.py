graph = [
    [1, 2, 5],
    [0, 3, 4],
    [0, 4, 5],
    [1, 4, 6],
    [1, 2, 3, 5, 6],
    [0, 2, 4],
    [3, 4],
]

# show
colors = [0] * len(graph)


def allowed(v: int, c: int) -> bool:
    return all(colors[w] != c for w in graph[v])


def paint(v: int, k: int) -> bool:
    if v == len(graph):
        return True  # record: leave colors as it is
    for c in range(1, k + 1):
        if allowed(v, c):  # check
            colors[v] = c  # choose
            if paint(v + 1, k):  # explore
                return True
            colors[v] = 0  # undo
    return False


k = 1
while not paint(0, k):
    k += 1
print(k, "days:", colors)
