use "text.sml";
use "cps_goal.sml";

(* show *)
val () =
  report (solveCPS (exactly 0, init 2, some, none))
val () =
  report (solveCPS (exactly 1, init 2, some, none))
