use "attacks.sml";
use "forall.sml";

(* show *)
fun safe bs =
  let
    fun keepsRule b = attacks (b, bs) <= 2
  in
    forall (keepsRule, bs)
  end
