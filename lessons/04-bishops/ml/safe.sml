use "attacks.sml";
use "forall.sml";

(* show *)
fun safe bs =
  forall (fn b => attacks (b, bs) <= 2, bs)
