two-queens: "Äý {0}°³"
