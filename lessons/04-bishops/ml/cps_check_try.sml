use "text.sml";
use "cps_check.sml";

(* show *)
val () =
  report (solveCPS (exactly 1, init 2, some, none))
