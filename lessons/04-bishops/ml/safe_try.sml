use "text.sml";
use "safe.sml";

(* show *)
val four = [(1, 1), (1, 2), (1, 3), (2, 1)]
val five = four @ [(2, 2)]
val () = say (Bool.toString (safe four) ^ " "
              ^ Bool.toString (safe five))
