drawer = [5, 4, 3]


# show
def pay(
    left: int,
    used: list[int],
    rest: list[int],
) -> str:
    if left == 0:
        return f"stick on {used}"
    if not rest:
        return ""
    x, *xs = rest
    if x > left:
        return pay(left, used, xs)
    answer = pay(left - x, [*used, x], xs)
    if answer:
        return answer
    return pay(left, used, xs)


print(pay(7, [], drawer))
