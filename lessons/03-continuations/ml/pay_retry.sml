fun text stamps =
  "[" ^ String.concatWith ", " (map Int.toString stamps) ^ "]"

fun say line = print (line ^ "\n")

val drawer = [5, 4, 3]

(* show *)
fun pay (left, used, rest) =
  if left = 0 then "stick on " ^ text used
  else
    case rest of
      [] => ""
    | x :: xs =>
        if x > left then pay (left, used, xs)
        else
          let
            fun retry () = pay (left, used, xs)
            val withX = used @ [x]
            val answer = pay (left - x, withX, xs)
          in
            if answer <> "" then answer
            else retry ()
          end

val () = say (pay (7, [], drawer))
