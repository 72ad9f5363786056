use "squares.sml";

(* show *)
fun threat ((rowA, colA) : pos, (rowB, colB) : pos) =
  let
    val rowsApart = abs (rowA - rowB)
    val colsApart = abs (colA - colB)
  in
    if rowsApart = colsApart then 1 else 0
  end
