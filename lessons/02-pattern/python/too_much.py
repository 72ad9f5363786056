items: list[int] = []
path: list[int] = []
found: list[list[int]] = []
target = 0


def record() -> None:
    found.append(path.copy())


# show
def search(i: int, total: int) -> None:
    if i == len(items):
        if total == target:
            record()
        return
    x = items[i]
    if promising(i + 1, total + x):  # check
        path.append(x)  # choose
        search(i + 1, total + x)  # explore
        path.pop()  # undo
    if promising(i + 1, total):  # check
        search(i + 1, total)  # explore


def subset_sums(xs: list[int], goal: int) -> list[list[int]]:
    global items, target, found
    items, target, found = xs, goal, []
    search(0, 0)
    return found


def promising(i: int, total: int) -> bool:
    return total <= target


print(subset_sums([4, 5, 3, 2], 7))
