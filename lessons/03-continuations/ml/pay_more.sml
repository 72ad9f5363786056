fun pay (left, used, rest, sc, fc) =
  if left = 0 then sc (used, fc)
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
