command-unknown = La commande { $name } n’existe pas.
command-owners = C’est réservé au propriétaire.
command-not-yours = Ce n’est pas à toi de le faire maintenant.
command-arguments = La commande { $name } prend ces valeurs : { $takes }.
command-value = La commande { $name } a reçu une mauvaise valeur : { $why }
command-other-seat = C’est la place de quelqu’un d’autre.
