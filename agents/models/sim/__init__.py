"""The simulated court. Its numbers test methods, and are no evidence about LLMs."""
