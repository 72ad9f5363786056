n = 5

total = 0
for i in range(n):
    if i == 2:
        continue
    total += i
    print(i, total)
