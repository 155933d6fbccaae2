claim-unproved = Prove insufficienti. Può anche essere così: { $way }.
claim-proved = Dimostrato: { $fact }.
claim-refuted = Sbagliato: { $fact }.
claim-because = Guarda { $cards }, sapendo che { $rule }.
claim-innocent = Innocente
claim-guilty = Colpevole
claim-lying = Mente
claim-honest = Dice il vero
claim-pass = Passo
claim-turn = Altra carta
claim-call-pad = Gira la carta { $who-di } sul lettore.
claim-call = Ora parla { $who-the }.
claim-buzz = Premi se puoi dimostrare qualcosa!
claim-whom = { $who }, su chi? Tocca un sospettato, o tieni premuto e lascia su di lui.
claim-choose = Che cosa puoi dimostrare?
claim-wait-card = Aspetti fino alla prossima carta.
claim-wait-seconds = Aspetti dieci secondi.
claim-points =
    { $count } { $count ->
        [one] punto
       *[other] punti
    }
claim-how = I sospettati parlano uno alla volta. Premi quando puoi dimostrare che uno è innocente, colpevole, bugiardo o sincero. Chi tira a indovinare aspetta!
claim-give-up = Arrendersi
claim-gave-up = Il caso resta irrisolto
