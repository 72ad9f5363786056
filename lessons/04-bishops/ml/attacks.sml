use "threat.sml";

(* show *)
fun attacks (_, []) = 0
  | attacks (b, other :: others) =
      threat (b, other) + attacks (b, others)
