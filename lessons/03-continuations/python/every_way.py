from pay_more import Failure, pay

# show
drawer = [5, 4, 3, 2, 1]


def each(used: list[int], more: Failure) -> str:
    print(used)
    return more()


print(pay(7, [], drawer, each, lambda: "that is all"))
