### What the solvers say while they are watched.
