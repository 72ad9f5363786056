type pos = int * int

fun upto (i, j) =
  List.tabulate (Int.max (0, j - i + 1), fn k => i + k)

fun cart (rows, cols) : pos list =
  let
    fun row r = map (fn c => (r, c)) cols
  in
    List.concat (map row rows)
  end

fun board n = cart (upto (1, n), upto (1, n))
