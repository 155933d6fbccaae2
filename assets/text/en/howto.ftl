howto-culprit = One of the suspects did it. In hard cases, several did.
howto-statements = Each says one thing. The dossier tells you how many lie.
howto-lying = A culprit may tell the truth, and the innocent may lie.
howto-facts = Mind who eats what, who is taller, and who sits next to whom.
howto-stars = Accuse the culprit. The sooner you do, the more stars.
howto-title = How to play ({ $page }/{ $pages })
howto-got-it = Got it
