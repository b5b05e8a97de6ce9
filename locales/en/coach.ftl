### What the coach says around a step.
