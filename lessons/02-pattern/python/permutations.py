items: list[int] = []
path: list[int] = []
found: list[list[int]] = []
used: list[bool] = []


def search(i: int) -> None:
    if i == len(items):
        record()
        return
    for j, x in enumerate(items):
        if used[j]:  # check
            continue
        used[j] = True  # choose
        path.append(x)
        search(i + 1)  # explore
        path.pop()  # undo
        used[j] = False


# show
def record() -> None:
    found.append(path.copy())


def permutations(xs: list[int]) -> list[list[int]]:
    global items, found, used
    items, found = xs, []
    used = [False] * len(xs)
    search(0)
    return found


print(permutations([1, 2, 3]))
print(permutations([7, 8]))
