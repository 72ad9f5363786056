use "state.sml";

(* show *)
fun del (b : pos, xs) = List.filter (fn x => x <> b) xs
