use "maximum.sml";

(* show *)
val bs = valOf (bishopsCPS (7, 17))
val () = print (display (7, bs))
