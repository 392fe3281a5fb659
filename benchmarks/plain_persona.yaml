# For `prompts=`: a trait is given as plain advice, and not as a way to sound.
persona: "{text}"
