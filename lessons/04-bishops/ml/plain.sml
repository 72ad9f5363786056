use "direct.sml";

(* show *)
fun solve (p, {bishops = bs, rest}) =
  if p bs then SOME bs
  else
    case rest of
      [] => NONE
    | x :: xs =>
        let
          val without = {bishops = bs, rest = xs}
          val withX = {bishops = x :: bs, rest = xs}
          val answer =
            if safe (x :: bs) then solve (p, withX)
            else NONE
        in
          case answer of
            SOME found => SOME found
          | NONE => solve (p, without)
        end
