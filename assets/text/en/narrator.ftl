# These are spoken as well as shown.
# "too-many" and "too-few" are of the lies, whichever the dossier counts.
narrator-truths-too-many = That makes too few truths!
narrator-truths-too-few = That makes too many truths!
narrator-lies-too-many = That makes too many lies!
narrator-lies-too-few = That makes too few lies!
narrator-fits = That fits! Touch the handcuffs.
narrator-open = Some cards are still open. Can they fit the rule?
narrator-try-again = Not quite! See why, and have one more try.
narrator-lie = That was a lie!
narrator-arrest = You are under arrest!
narrator-escape = Oh no, what a getaway!
