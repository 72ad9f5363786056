n = 8

# show
flag = [False] * n
# end show

print(flag)
