store-last-lost = Les derniers enregistrements sont perdus, peut-être par une coupure de courant. Le reste est intact.
store-from-backup = Les données étaient abîmées : la dernière sauvegarde est utilisée. Les parties et cartes plus récentes sont perdues.
store-no-backup = Les données étaient abîmées et il n’y a pas de sauvegarde. Cartes et scores sont perdus.
store-repaired = Les données étaient abîmées et ont été réparées. D’anciennes parties peuvent manquer aux statistiques.
store-newer = { $file } vient d’une version plus récente de Culprit (format { $found } ; celle-ci lit jusqu’à { $known }). Il est intact : mets Culprit à jour pour l’utiliser.
store-disk-full = Rien n’est conservé : le disque est plein.
store-out-of-reach = Rien n’est conservé : impossible d’ouvrir le dossier de données.
store-read-only = Rien n’est conservé : le dossier de données est en lecture seule.
store-locked = Rien n’est conservé : un autre programme a verrouillé les données.
store-disk-failing = Rien n’est conservé : le disque est plein ou défaillant.
store-keeps-nothing = Cette table ne conserve rien : il n’y a rien à sauvegarder ni à restaurer.
store-job-failed = Le système indique : { $cause }.
store-deck-damaged = Le fichier de paquet { $file } est abîmé, et n’a pas pu être récupéré. Répare-le, ou réimporte le paquet.
store-deck-back = Le fichier de paquet { $file } était vide ou illisible : sa dernière bonne copie est rétablie.
store-deck-back-and-kept = Le fichier de paquet { $file } était tronqué ou erroné : sa dernière bonne copie est rétablie. Son contenu est gardé dans { $kept }.
store-uploaded-file = Ce fichier
store-unusable-backup = { $file } n’est pas une sauvegarde utilisable : { $cause }. Rien n’a changé.
store-not-restored = La sauvegarde est inutilisable : { $cause }. Rien n’a changé.
store-unknown-part = "{ $part }" n’est pas une partie d’une sauvegarde. Utilise { $parts }.
store-restore-under-way = Une autre sauvegarde est en cours de restauration. Attends la fin.
store-restore-tags = Stickers : { $added } en plus, { $changed } à modifier, { $removed } en moins.
store-restore-decks = Paquets : { $added } en plus, { $changed } à modifier, { $removed } en moins.
store-restore-scores =
    Scores et profils : ceux de la sauvegarde, avec { $after } { $after ->
        [one] partie
       *[other] parties
    } au lieu de { $before }.
store-settings-back = Les réglages et leur copie étaient abîmés, et viennent de la dernière sauvegarde. Vérifie ceux que tu as changés depuis.
