box = 3
n = box * box
grid = [
    [0, 0, 0, 0, 0, 6, 0, 0, 0],
    [0, 0, 0, 5, 0, 0, 0, 3, 7],
    [0, 0, 0, 4, 0, 0, 0, 1, 0],
    [0, 0, 0, 0, 7, 4, 1, 0, 0],
    [8, 0, 0, 0, 0, 0, 0, 0, 3],
    [0, 0, 5, 0, 8, 0, 0, 7, 0],
    [4, 8, 0, 3, 0, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0, 0, 5, 0],
    [0, 7, 0, 0, 1, 8, 0, 2, 6],
]


def fits(row: int, col: int, d: int) -> bool:
    top, left = row // box * box, col // box * box
    for k in range(n):
        in_box = grid[top + k // box][left + k % box]
        if d in (grid[row][k], grid[k][col], in_box):
            return False
    return True


solutions: list[list[list[int]]] = []


def fill() -> None:
    square = pick()
    if square is None:
        solutions.append([r[:] for r in grid])  # record
        return
    row, col = square
    for d in range(1, n + 1):
        if fits(row, col, d):  # check
            grid[row][col] = d  # choose
            fill()  # explore
            grid[row][col] = 0  # undo


# show
def options(square: tuple[int, int]) -> int:
    return sum(fits(*square, d) for d in range(1, n + 1))


def fewest() -> tuple[int, int] | None:
    empty = [
        (r, c) for r in range(n) for c in range(n) if grid[r][c] == 0
    ]
    return min(empty, key=options, default=None)


pick = fewest

fill()
print("solutions:", len(solutions))
print("top row:", solutions[0][0])
