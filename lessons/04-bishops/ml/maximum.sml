use "text.sml";
use "cps_skip.sml";

(* show *)
fun bishopsCPS (n, m) =
  solveCPS (exactly m, init n, some, none)

(* The first of m, m + 1, ... that fails the test. *)
fun firstFailing (test, m) =
  if test m then firstFailing (test, m + 1) else m

(* (a; b) does a, and then gives the value of b.
   isSome is true of a SOME, and false of NONE. *)
fun maximumBishopsCPS n =
  let
    fun fits m =
      ( say ("Trying " ^ Int.toString m)
      ; isSome (bishopsCPS (n, m)) )
  in
    firstFailing (fits, 1) - 1
  end
