use "text.sml";
use "search.sml";

(* show *)
fun five bs = length bs = 5
val start = {bishops = [], rest = board 2}
val () = report (search (five, [start]))
