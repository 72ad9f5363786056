use "display.sml";

(* show *)
val bs = [(1, 1), (1, 2), (2, 1), (4, 4)]
val () = print (display (4, bs))
