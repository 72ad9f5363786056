n = 8

# show
flag_a = [False] * n
flag_b = [False] * 15
flag_c = [False] * 15


def mark(j: int, b: int, c: int, taken: bool) -> None:
    flag_a[j] = flag_b[b] = flag_c[c] = taken


# end show

mark(2, 5, 8, True)
print(flag_a, flag_b, flag_c, sep="\n")
