items: list[int] = []
path: list[int] = []
found: list[list[int]] = []


def record() -> None:
    found.append(path.copy())


# show
def search(i: int) -> None:
    if i == len(items):
        record()
        return
    # take
    path.append(items[i])  # choose
    search(i + 1)  # explore
    path.pop()  # undo
    # skip
    search(i + 1)  # explore


def subsets(xs: list[int]) -> list[list[int]]:
    global items, found
    items, found = xs, []
    search(0)
    return found


print(subsets([1, 2, 3]))
