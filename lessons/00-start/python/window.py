s = [1, 2, 3]
s.append(4)

window = s[1:]
separate = s.copy()
window[0] = 9
print(s, window, separate)

for i, x in enumerate(window):
    print("index", i, "holds", x)
