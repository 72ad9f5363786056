use "text.sml";
use "cps_skip.sml";

(* show *)
fun bishopsCPS (n, m) =
  solveCPS (exactly m, init n, some, none)

(* (a; b) does a, and then gives the value of b. *)
fun maximumBishopsCPS n =
  let
    fun from m =
      ( say ("Trying " ^ Int.toString m)
      ; if isSome (bishopsCPS (n, m)) then from (m + 1)
        else m - 1 )
  in
    from 1
  end
