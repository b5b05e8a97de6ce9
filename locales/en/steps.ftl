### The reasoning of a step.
