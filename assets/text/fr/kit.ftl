kit-part-guide = Comment jouer
kit-part-pets = 36 cartes animaux
kit-part-tokens = 13 jetons crotte
kit-part-suspects = 7 cartes suspects
kit-part-campaign = Feuilles de campagne
kit-part-answers = Réponses, à garder à part
kit-part-staff = Pour l’équipe
kit-part-offset = Test d’imprimante
kit-part-statements =
    { $count } { $count ->
        [one] carte déclaration
       *[other] cartes déclarations
    }
kit-part-dossiers =
    { $count } { $count ->
        [one] dossier
       *[other] dossiers
    }
kit-cover-ruler = Imprimée à la bonne taille, cette barre mesure { $length } mm.
kit-cover-subtitle = Deux jeux de cartes à imprimer, découper et jouer
kit-cover-contents = Dans ce kit
kit-cover-pages = Pages
kit-cover-print = Imprime en taille réelle, recto verso, bord long.
kit-cover-test = Imprime d’abord la feuille « { $part } ». Elle sert à aligner les dos.
kit-cover-stiff = Prends du papier épais pour les cartes et les jetons, pour que rien ne se voie à travers.
kit-cover-cut = Découpe du côté des repères. Les cartes vont dans des pochettes 63 × 88 mm.
kit-cover-sticker = Colle un sticker NFC de 25 mm dans le rond au dos de chaque animal et déclaration.
kit-cover-teach = Apprends ses cartes à la table : elle en montre une, tu la poses sur le lecteur.
kit-cover-making = Fabrication
kit-guide-colour = Prends une couleur
kit-guide-colour-how = De deux à six personnes tiennent chacune les six animaux d’une couleur. Buzze pour jouer. La plus jeune commence.
kit-guide-blame = Innocente, puis accuse
kit-guide-blame-how = Pose un animal sur la pile, et accuses-en un à l’écran : « Pas mon chat ! C’est un poisson ! »
kit-guide-race = Fais la course
kit-guide-race-how = Les autres cherchent cet animal. Buzze avant eux, pose-le, et accuse. À « { $prove } », passe-le sur le lecteur.
kit-guide-caught = La crotte
kit-guide-caught-how = Prends un jeton si personne d’autre n’a l’animal accusé, ou s’il ne reste des cartes qu’à toi. Puis chacun reprend ses animaux.
kit-guide-win = Gagne
kit-guide-win-how = La partie s’arrête quand quelqu’un a trois jetons. Qui en a le moins gagne ; à égalité, la victoire est partagée.
kit-guide-dossier = Ouvre un dossier
kit-guide-dossier-how = Il donne le nombre de suspects, de coupables, et de mensonges ou de vérités. Pose les suspects en cercle, à partir du numéro 1.
kit-guide-lay = Pose une affaire
kit-guide-lay-how = Prends les déclarations de l’affaire. Passe chacune sur le lecteur et pose-la face cachée près de son suspect. Retourne tout : le chrono tourne.
kit-guide-think = Réfléchissez ensemble
kit-guide-think-how = Suppose qu’une carte soit vraie, et vois ce qui en découle. Un coupable peut dire la vérité, et un innocent peut mentir.
kit-guide-accuse = Accuse
kit-guide-accuse-how = Désigne tous les coupables : tu as un seul essai. Les trois délais valent trois, deux et une étoile.
kit-guide-ranks = Monte en grade
kit-guide-ranks-how = Une campagne, c’est une affaire de chacun de huit dossiers. Deux insignes passent chacun un échec, contre une étoile. Tes étoiles font ton grade.
kit-guide-note = La table veille aux règles et au score. Sans elle, oublie le lecteur et les buzzers.
kit-guide-title = Comment jouer
kit-guide-tip-memory = La mémoire paie : retiens les animaux sortis avant d’accuser.
kit-guide-tip-same = Tu peux accuser l’espèce que tu viens de jouer.
kit-guide-tip-last = Même après ta dernière carte, tu dois accuser.
kit-guide-tip-starter = Qui a pris le jeton commence la manche suivante.
kit-guide-tip-someone = « Un carnivore » ou « quelqu’un » veut dire au moins un.
kit-guide-tip-or = « A ou B » n’est faux que si les deux le sont. « A et B » l’est dès que l’un l’est.
kit-guide-tip-if = « Si A, alors B » n’est faux que si A est vrai et B faux.
kit-guide-tip-circle = Le cercle se referme : le dernier suspect est à côté du premier.
kit-guide-pets = Who Did It?
kit-guide-cases = A Carnivore Did It!
kit-guide-tips = Bon à savoir
kit-guide-step = { $number }. { $heading }
kit-card-statement = Déclaration
kit-card-cleared = HORS DE CAUSE
kit-card-height = { $height } cm
kit-pet-cat = Chat
kit-pet-fish = Poisson
kit-pet-hamster = Hamster
kit-pet-parrot = Perroquet
kit-pet-rabbit = Lapin
kit-pet-turtle = Tortue
kit-colour-red = ROUGE
kit-colour-blue = BLEU
kit-colour-green = VERT
kit-colour-yellow = JAUNE
kit-colour-purple = VIOLET
kit-colour-orange = ORANGE
kit-diet-carnivore = Carnivore
kit-diet-herbivore = Herbivore
kit-tokens-front = Découpe le long des pointillés.
kit-tokens-back = Découpe de l’autre côté.
kit-tokens-title = Jetons crotte
kit-campaign-note = Colorie les étoiles gagnées. Barre un insigne pour passer une affaire ratée.
kit-campaign-title = Feuille de campagne
kit-campaign-least = { $score } ou plus
kit-campaign-team = Équipe
kit-campaign-span = dossiers { $first }–{ $last }
kit-campaign-dossier = Dossier
kit-campaign-time = Temps
kit-campaign-stars = Étoiles
kit-campaign-badges = Insignes
kit-campaign-spent = −1 étoile chacun
kit-campaign-score = Score
kit-campaign-rank = Grade
kit-level-normal = Normal
kit-level-advanced = Avancé
kit-level-hard = Difficile
kit-rank-cadet = Recrue
kit-rank-rookie = Novice
kit-rank-officer = Gendarme
kit-rank-detective = Détective
kit-rank-profiler = Profiler
kit-rank-inspector = Commissaire
kit-dossier-title = Dossier { $number }
kit-dossier-note = Choisis une affaire. Pose ses déclarations face cachée, chacune près du suspect au-dessus de son numéro.
kit-dossier-minutes = { $minutes } min
kit-dossier-case = Affaire
kit-answers-note = Garde ces pages cachées. Chaque affaire est suivie des numéros de ses coupables.
kit-answers-title = Réponses
kit-answers-suspect = { $number } { $name }
kit-dossier-suspects = suspects
kit-dossier-culprits =
    { $count ->
        [one] coupable
       *[other] coupables
    }
kit-dossier-lies =
    { $count ->
        [one] mensonge
       *[other] mensonges
    }
kit-dossier-truths =
    { $count ->
        [one] vérité
       *[other] vérités
    }

kit-offset-front = Imprime cette feuille recto verso sur du papier fin, comme les cartes. Puis retourne-la.
kit-offset-now = Les dos de ce kit sont décalés de { $right } mm à droite et de { $down } mm vers le bas.
kit-offset-light = Tiens la feuille devant une lampe, ce côté vers toi. Les traits noirs se voient à travers.
kit-offset-read = Sur chaque échelle, cherche le trait rouge qui recouvre un trait noir, et note son nombre.
kit-offset-set = Donne les deux nombres à la table, sous « { $kit } » puis « { $shift } ». Sur ton téléphone, ils sont sous « { $page } ». Sur un ordinateur, utilise --offset.
kit-offset-again = Refais le kit, puis imprime les cartes. Si tes nombres sont ceux du haut de cette page, ce kit convient déjà.

kit-staff-note = Garde cette feuille loin des clients. La roue dentée de l’accueil ouvre le menu propriétaire, avec le code.
kit-staff-opening = À l’ouverture
kit-staff-opening-on = Allume la table à la prise. Elle démarre toute seule.
kit-staff-opening-warning = Si la roue dentée porte un signal d’alerte, touche-la et choisis « { $attention } ». Tu y liras quoi faire.
kit-staff-opening-stick = Sors les cartes. Laisse la clé USB en place : elle garde les sauvegardes.
kit-staff-closing = À la fermeture
kit-staff-closing-count = Pour compter les cartes, choisis « { $teach } », puis « { $stock } », et pose chacune sur le lecteur.
kit-staff-closing-wipe = Range les cartes. Essuie le plateau avec un chiffon humide, sans rien vaporiser.
kit-staff-closing-off = Éteins la table à la prise. Elle a déjà tout enregistré.
kit-staff-lost = Une carte perdue
kit-staff-lost-spare = Prends une carte de rechange ou réimprime sa page du kit, et colle-lui un sticker neuf.
kit-staff-lost-teach = Choisis « { $teach } », puis « { $one } », et indique laquelle.
kit-staff-lost-tap = Pose la carte neuve sur le lecteur. Choisis « { $yes } » pour oublier l’ancien sticker, sauf s’il y a une deuxième boîte.
kit-staff-pin = Un code oublié
kit-staff-pin-out = Éteins la table, et mets sa carte SD dans un ordinateur. S’il propose de la formater, refuse.
kit-staff-pin-file = Sur le disque « bootfs », crée un fichier vide nommé « { $file } ».
kit-staff-pin-new = Remets la carte SD, et allume. Seul le code a disparu. Choisis « { $set } » quand la table le demande, ou sous « { $pin } ».
kit-staff-dead = La table ne démarre pas : carte SD morte
kit-staff-dead-spare = Vérifie d’abord la prise et le câble de l’écran. Puis éteins, mets la carte SD de rechange avec Culprit, laisse la clé USB en place, et allume.
kit-staff-dead-found = Choisis la langue, puis « { $next } ». La table affiche « { $found } ». Choisis « { $restore } », puis la copie la plus récente au nom de cette table.
kit-staff-dead-restore = Laisse toutes les parties choisies. Choisis « { $next } », puis « { $restore } ».
kit-staff-dead-finish = Suis l’écran jusqu’au bout. Aucune sauvegarde ne garde le code ni le Wi-Fi : règle-les de nouveau. Signale qu’il faut une autre carte de rechange.
kit-staff-spares = La carte SD et les stickers de rechange sont ici :
kit-staff-call = Pour tout le reste, appelle :
