use "text.sml";
use "direct.sml";

(* show *)
(* valOf takes the value out of a SOME. *)
val bs = valOf (bishopsDirect (6, 14))
val () = say (solText bs)
