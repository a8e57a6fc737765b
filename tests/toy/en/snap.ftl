snap = Snap
shouted-first = { $name } shouted first.
