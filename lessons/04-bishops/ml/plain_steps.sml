use "text.sml";
use "plain.sml";

(* show *)
(* tl drops the first element of a list. *)
val s = {bishops = [], rest = tl (board 3)}
val () = report (solve (exactly 5, s))
