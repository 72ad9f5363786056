(* Helpers that print values as the Go cells do. *)

fun say line = print (line ^ "\n")

fun listText (text, xs) =
  "[" ^ String.concatWith " " (map text xs) ^ "]"

fun posText (row, col) =
  "(" ^ Int.toString row ^ "," ^ Int.toString col ^ ")"

fun solText bs = listText (posText, bs)

fun report (SOME bs) = say (solText bs ^ " true")
  | report NONE = say "[] false"
