use "pay_more.sml";

fun text stamps =
  "[" ^ String.concatWith ", " (map Int.toString stamps) ^ "]"

fun say line = print (line ^ "\n")

(* show *)
val drawer = [5, 4, 3, 2, 1]

(* (a; b) does a, and then gives the value of b. *)
fun each (used, more) = (say (text used); more ())
fun done () = "that is all"

val () = say (pay (7, [], drawer, each, done))
