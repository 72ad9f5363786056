use "some_none.sml";

(* show *)
fun solveCPS (p : goal, s : state,
              sc : 'a success, fc : 'a failure) =
  let
    val bs = #bishops s
  in
    if p bs then sc bs
    else
      case #rest s of
        [] => fc ()
      | x :: xs =>
          let
            val withX = {bishops = x :: bs, rest = xs}
            val without = {bishops = bs, rest = xs}
            fun retry () = solveCPS (p, without, sc, fc)
          in
            if safe (x :: bs) then
              solveCPS (p, withX, sc, retry)
            else
              solveCPS (p, without, sc, fc)
          end
  end
