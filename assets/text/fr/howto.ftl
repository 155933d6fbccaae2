howto-culprit = Un des suspects est coupable. Dans les affaires difficiles, ils sont plusieurs.
howto-statements = Chacun dit une chose. Le dossier indique combien mentent.
howto-lying = Un coupable peut dire la vérité, et un innocent peut mentir.
howto-facts = Regarde qui mange quoi, qui est plus grand, et qui est à côté de qui.
howto-stars = Accuse le coupable. Plus tu vas vite, plus tu as d’étoiles.
howto-title = Comment jouer ({ $page }/{ $pages })
howto-got-it = Compris
