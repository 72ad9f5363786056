use "continuation_types.sml";

(* show *)
fun some (bs : sol) = SOME bs

fun none () : sol option = NONE
