use "text.sml";
use "cps_skip.sml";

(* show *)
val () =
  report (solveCPS (exactly 14, init 6, some, none))
