use "maximum.sml";

(* show *)
val bs = valOf (bishopsCPS (8, 20))
val () = print (display (8, bs))
