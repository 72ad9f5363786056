items: list[int] = []
path: list[int] = []
found: list[list[int]] = []
k = 0


def record() -> None:
    found.append(path.copy())


# show
def search(start: int) -> None:
    if len(path) == k:
        record()
        return
    for j in range(start, len(items)):
        if len(items) - j < k - len(path):  # check
            break
        path.append(items[j])  # choose
        search(j + 1)  # explore
        path.pop()  # undo


def combinations(xs: list[int], size: int) -> list[list[int]]:
    global items, k, found
    items, k, found = xs, size, []
    search(0)
    return found


print(combinations([1, 2, 3, 4], 2))
