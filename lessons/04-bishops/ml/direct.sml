use "search.sml";

(* show *)
fun init n : state = {bishops = [], rest = board n}

fun exactly m : goal = fn bs => length bs = m

fun bishopsDirect (n, m) = search (exactly m, [init n])
