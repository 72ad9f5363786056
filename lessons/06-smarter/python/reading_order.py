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


# show
def fits(row: int, col: int, d: int) -> bool:
    top, left = row // box * box, col // box * box
    for k in range(n):
        in_box = grid[top + k // box][left + k % box]
        if d in (grid[row][k], grid[k][col], in_box):
            return False
    return True


def first_empty() -> tuple[int, int] | None:
    for r in range(n):
        if 0 in grid[r]:
            return r, grid[r].index(0)
    return None


pick = first_empty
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


fill()
print("solutions:", len(solutions))
print("top row:", solutions[0][0])
