use "text.sml";
use "cps_empty.sml";

(* show *)
val () =
  report (solveCPS (exactly 1, init 0, some, none))
val () =
  report (solveCPS (exactly 1, init 2, some, none))
