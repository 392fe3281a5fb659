"""What a case holds beside its summary, and the rules for using it: quotes, witnesses and objections."""
