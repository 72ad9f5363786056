use "text.sml";
use "squares.sml";

(* show *)
val () = say (listText (Int.toString, upto (1, 4)))
val () = say (solText (cart ([1, 2], [7, 8, 9])))
val () = say (solText (board 2))
