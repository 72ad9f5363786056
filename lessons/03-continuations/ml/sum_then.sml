fun sumThen (n, k) =
  if n = 0 then k 0
  else sumThen (n - 1, fn smaller => k (n + smaller))

val () =
  sumThen (3, fn total =>
    print (Int.toString total ^ "\n"))
