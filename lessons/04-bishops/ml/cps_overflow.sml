use "text.sml";
use "cps_skip.sml";

(* show *)
(* Poly/ML: allow the stack only 10,000 words. *)
val () =
  Thread.Thread.setAttributes
    [Thread.Thread.MaximumMLStack (SOME 10000)]

val () =
  report (solveCPS (exactly 20, init 8, some, none))
