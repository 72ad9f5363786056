fun forall (_, []) = true
  | forall (p, b :: bs) = p b andalso forall (p, bs)
