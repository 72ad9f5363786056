use "squares.sml";

(* show *)
fun threat ((rowA, colA) : pos, (rowB, colB) : pos) =
  if abs (rowA - rowB) = abs (colA - colB) then 1
  else 0
