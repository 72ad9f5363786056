Square = tuple[int, int]
Diagonal = list[Square]


def rising(rows: list[str]) -> list[Diagonal]:
    found: list[Diagonal] = [[] for _ in range(2 * len(rows) - 1)]
    for r, row in enumerate(rows):
        for c, mark in enumerate(row):
            if mark == ".":
                found[r + c].append((r + 1, c + 1))
    return found


tiny = ["#.#.", "..##", ".##.", ".#.."]

diagonals: list[Diagonal] = []
taken: set[int] = set()
placed: list[Square] = []
best: list[Square] = []


def most(lines: list[Diagonal]) -> list[Square]:
    global diagonals, best
    diagonals, best = lines, []
    place(0)
    return best


# show
def bound(i: int) -> int:
    return len(placed) + len(diagonals) - i


def place(i: int) -> None:
    global best
    if bound(i) <= len(best):
        return
    if i == len(diagonals):
        if len(placed) > len(best):
            best = placed.copy()  # record
        return
    for row, col in diagonals[i]:
        if row - col not in taken:  # check
            taken.add(row - col)  # choose
            placed.append((row, col))
            place(i + 1)  # explore
            taken.remove(row - col)  # undo
            placed.pop()
    place(i + 1)  # no bishop on this diagonal


bishops = most(rising(tiny))
print(len(bishops), bishops)
