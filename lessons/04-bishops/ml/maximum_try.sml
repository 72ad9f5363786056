use "maximum.sml";

(* show *)
val most = maximumBishopsCPS 5
val () = say ("The most that fit: " ^ Int.toString most)
