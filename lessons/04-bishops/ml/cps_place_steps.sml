use "text.sml";
use "cps_place.sml";

(* show *)
val () =
  report (solveCPS (exactly 5, init 2, some, none))
