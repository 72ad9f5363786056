items: list[int] = []
path: list[int] = []
found: list[list[int]] = []


def record() -> None:
    found.append(path.copy())


# show
def search(start: int, left: int) -> None:
    if left == 0:
        record()
        return
    for j in range(start, len(items)):
        if items[j] > left:
            continue
        path.append(items[j])
        search(j, left - items[j])
        path.pop()


def change(coins: list[int], amount: int) -> list[list[int]]:
    global items, found
    items, found = coins, []
    search(0, amount)
    return found


print(change([2, 5, 3], 8))
