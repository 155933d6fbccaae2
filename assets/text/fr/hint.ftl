hint-wrong-mark-true = Tu as marqué la carte { $who-de } comme vraie. C’est une erreur.
hint-wrong-mark-false = Tu as marqué la carte { $who-de } comme fausse. C’est une erreur.
hint-wrong-suspect =
    { $count ->
        [one] Une de tes marques
       *[other] Une de tes { $number } marques sur les suspects
    } est fausse. Enlève celles que tu ne peux pas prouver.
hint-look-honesty = Regarde la carte { $who-de }. Tu peux déjà savoir si elle est vraie ou fausse.
hint-look-about = Regarde la carte { $who-de }. Vraie ou fausse, elle t’apprend quelque chose sur { $names-the }.
hint-look-guilt = Regarde la carte { $who-de }. Vraie ou fausse, elle t’aide à savoir qui est coupable.
hint-look-count = Regarde la carte { $who-de }. { $rule } Sais-tu déjà si elle est vraie ou fausse ?
hint-both-ways = Suppose que la carte { $who-de } soit vraie, puis qu’elle soit fausse. { $rule } Qu’est-ce qui colle ?
hint-true-about = La carte { $who-de } est vraie. Qu’est-ce que cela t’apprend sur { $names-the } ?
hint-false-about = La carte { $who-de } est fausse. Qu’est-ce que cela t’apprend sur { $names-the } ?
hint-true-guilt = La carte { $who-de } est vraie. Alors, qui peut être coupable ?
hint-false-guilt = La carte { $who-de } est fausse. Alors, qui peut être coupable ?
hint-follows = La carte { $who-de } montre { $fact-que }.
hint-cards =
    { $count ->
        [one] la carte
       *[other] les cartes
    } { $names-de }
hint-look-together = Regarde à la fois { $cards }. Fais une hypothèse, et vois si elle tient.
hint-each-guilty = Regarde { $cards }. Suppose tour à tour que chaque suspect soit coupable. Où le compte est-il faux ?
hint-each-innocent = Regarde { $cards }. Suppose tour à tour que chaque suspect soit innocent. Où le compte est-il faux ?
hint-suppose = Suppose { $supposed-subj-que }. Lis maintenant { $cards }, dans l’ordre. Qu’est-ce qui cloche ?
hint-cannot-fit = Si { $supposed }, les cartes se contredisent. Donc { $fact }.
hint-check-true = Teste ta réponse sur la carte { $who-de }. Cette carte doit être vraie.
hint-check-false = Teste ta réponse sur la carte { $who-de }. Cette carte doit être fausse.
hint-close = Tu y es presque. Rappelle-toi : { $rule }. Qui cela peut-il encore être ?
hint-test = Teste ta réponse sur chaque carte. Tu dois trouver { $rule-que }.
hint-trust = Un coupable peut dire la vérité, et un innocent peut mentir. Fie-toi aux cartes.
hint-answer = La réponse : { $fact }.
hint-ringed = les cartes entourées
hint-pair = Regarde les cartes { $names-de }. L’un traite l’autre de menteur. Peuvent-elles être toutes deux vraies ? Toutes deux fausses ?
hint-others = Qu’en déduis-tu ?
hint-try = Regarde { $cards }. { grammar-if-guilty }, lesquelles seraient vraies, et lesquelles fausses ?
