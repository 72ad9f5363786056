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
          raise Fail "not written yet: a square is left"
  end
