use "text.sml";
use "cps_place.sml";

(* show *)
val () =
  report (solveCPS (exactly 6, init 3, some, none))
