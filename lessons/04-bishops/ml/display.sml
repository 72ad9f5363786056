use "safe.sml";

(* show *)
fun isin (bs, x : pos) = List.exists (fn b => b = x) bs

fun displayRow (n, k, bs) =
  let
    fun digit p = if isin (bs, p) then "1" else "0"
    val digits = map digit (cart ([k], upto (1, n)))
  in
    String.concat digits ^ "\n"
  end

fun display (n, bs) =
  let
    fun line k = displayRow (n, k, bs)
  in
    String.concat (map line (upto (1, n)))
  end
