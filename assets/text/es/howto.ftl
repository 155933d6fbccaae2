howto-culprit = Fue uno de los sospechosos. En los casos difíciles, fueron varios.
howto-statements = Cada uno dice una cosa. El expediente dice cuántos mienten.
howto-lying = Un culpable puede decir la verdad, y un inocente puede mentir.
howto-facts = Fíjate en quién come qué, quién es más alto y quién está al lado de quién.
howto-stars = Acusa al culpable. Cuanto antes, más estrellas.
howto-title = Cómo se juega ({ $page }/{ $pages })
howto-got-it = Entendido
