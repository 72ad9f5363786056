from random import Random


def tree_size(size: int, pos: list[int]) -> int:
    rows = safe_rows(size, pos)
    return 1 + sum(tree_size(size, [*pos, j]) for j in rows)


# show
def safe_rows(size: int, pos: list[int]) -> list[int]:
    return [
        j
        for j in range(size)
        if all(
            abs(j - row) not in (0, len(pos) - i)
            for i, row in enumerate(pos)
        )
    ]


def descend(size: int, random: Random) -> int:
    pos: list[int] = []
    width = total = 1
    while rows := safe_rows(size, pos):
        width *= len(rows)
        total += width
        pos.append(rows[int(random.random() * len(rows))])
    return total


def estimate(size: int, descents: int) -> int:
    random = Random(1)
    guesses = (descend(size, random) for _ in range(descents))
    return sum(guesses) // descents


print("estimate:", estimate(8, 1000))
print("true size:", tree_size(8, []))
