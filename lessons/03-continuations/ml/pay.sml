fun text stamps =
  "[" ^ String.concatWith ", " (map Int.toString stamps) ^ "]"

fun say line = print (line ^ "\n")

val drawer = [5, 4, 3]

fun giveUp () = "no luck"

(* show *)
fun pay (left, used, rest, sc, fc) =
  if left = 0 then sc used
  else
    case rest of
      [] => fc ()
    | x :: xs =>
        if x > left then pay (left, used, xs, sc, fc)
        else
          let
            fun retry () = pay (left, used, xs, sc, fc)
            val withX = used @ [x]
          in
            pay (left - x, withX, xs, sc, retry)
          end

fun stick used = "stick on " ^ text used

val () = say (pay (7, [], drawer, stick, giveUp))
