### A lesson on each technique.
